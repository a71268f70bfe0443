package spindrift.preview.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.View;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Marks;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.ship.Helm;
import spindrift.preview.wind.Block;

@Tag("draws")
class LivePreviewTest {
    private final Logger log = Logger.getLogger("spindrift");

    @BeforeEach
    void keepTheExpectedFaultOffTheConsole() {
        log.setUseParentHandlers(false);
    }

    @AfterEach
    void restoreTheLog() {
        log.setUseParentHandlers(true);
    }

    @Test
    void aFaultIsReportedAndTheNextRequestIsDrawn() throws InterruptedException {
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        Preset preset = Seas.empty(3);
        IntFunction<Request> wide = width -> new Request(
                preset,
                Scenery.of(preset),
                Optional.empty(),
                View.ORBIT.camera(),
                Display.ALL,
                Marks.NONE,
                Helm.NONE,
                Optional.of(Quality.DRAFT),
                Playback.FROM_THE_START.withPlaying(false),
                false,
                width,
                2);
        LivePreview.Listener listener = new LivePreview.Listener() {
            @Override
            public void show(Picture picture, Frame frame, Runnable release) {
                heard.add("picture " + picture.width());
                release.run();
            }

            @Override
            public void hear(Block block) {
                heard.add("sound");
            }

            @Override
            public void fail(String message) {
                heard.add(message);
            }

            @Override
            public void stumble(String message) {
                heard.add(message);
            }
        };

        try (LivePreview preview = LivePreview.start(listener)) {
            // No driver has textures this wide.
            preview.post(wide.apply(200_000));
            assertThat(heard.poll(60, TimeUnit.SECONDS)).contains("started again");
            preview.post(wide.apply(16));
            assertThat(Stream.generate(() -> next(heard))
                            .limit(2)
                            .filter("picture 16"::equals)
                            .findFirst())
                    .isPresent();
        }
    }

    private static String next(BlockingQueue<String> heard) {
        try {
            return String.valueOf(heard.poll(60, TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
