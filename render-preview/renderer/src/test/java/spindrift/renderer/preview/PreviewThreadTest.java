package spindrift.renderer.preview;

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
import org.junit.jupiter.api.extension.RegisterExtension;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.ship.HelmInput;
import spindrift.simulation.sound.SoundBlock;
import spindrift.simulation.threads.ReportedErrors;

@Tag("draws")
class PreviewThreadTest {
    @RegisterExtension
    final ReportedErrors errors = new ReportedErrors();

    private final Logger log = Logger.getLogger("spindrift");

    @BeforeEach
    void keepTheExpectedErrorOffTheConsole() {
        log.setUseParentHandlers(false);
    }

    @AfterEach
    void restoreTheLog() {
        log.setUseParentHandlers(true);
    }

    @Test
    void anErrorIsReportedAndTheNextRequestIsDrawn() throws InterruptedException {
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        Preset preset = TestPresets.empty(3);
        IntFunction<FrameRequest> requestOfWidth = width -> new FrameRequest(
                preset,
                SceneAssets.of(preset),
                Optional.empty(),
                CameraMode.ORBIT.camera(),
                DisplayMode.ALL,
                OverlaySettings.NONE,
                HelmInput.NONE,
                SeaState.ALL_WAVELENGTHS,
                Optional.of(Quality.DRAFT),
                PlaybackState.INITIAL.withPlaying(false),
                false,
                width,
                2);
        PreviewThread.Listener listener = new PreviewThread.Listener() {
            @Override
            public void onFrame(ArgbImage picture, FrameInfo frame, Runnable release) {
                events.add("picture " + picture.width());
                release.run();
            }

            @Override
            public void onSound(SoundBlock block) {
                events.add("sound");
            }

            @Override
            public void onUnavailable(String message) {
                events.add(message);
            }

            @Override
            public void onRestart(String message) {
                events.add(message);
            }
        };

        try (PreviewThread preview = PreviewThread.start(Preset.defaults(), listener)) {
            // No driver has textures this wide.
            preview.post(requestOfWidth.apply(200_000));
            assertThat(events.poll(60, TimeUnit.SECONDS)).contains("started again");
            assertThat(errors.next()).isInstanceOf(RuntimeException.class);
            preview.post(requestOfWidth.apply(16));
            assertThat(Stream.generate(() -> next(events))
                            .limit(2)
                            .filter("picture 16"::equals)
                            .findFirst())
                    .isPresent();
        }
    }

    private static String next(BlockingQueue<String> events) {
        try {
            return String.valueOf(events.poll(60, TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
