package spindrift.pipeline.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.wind.Listener;
import spindrift.presets.wind.WindSound;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.preview.FrameInfo;
import spindrift.renderer.preview.FrameRequest;
import spindrift.renderer.preview.PlaybackState;
import spindrift.renderer.preview.PreviewThread;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.ship.HelmInput;
import spindrift.simulation.sound.SoundBlock;

/** A camera high above a near gale hears a stronger wind than a ship does, which shows in the sails and the spindrift. */
@Tag("draws")
class ExportMatchesViewportTest {
    private static final Preset PRESET =
            TestPresets.withSound(TestPresets.at(7), sound -> sound.with(WindSound.LISTENER, Listener.CAMERA));
    private static final SceneAssets ASSETS = SceneAssets.of(PRESET);
    private static final Camera HIGH = CameraMode.ORBIT.camera().orbited(0, -70);
    private static final FrameSettings SETTINGS = FrameSettings.plain(HIGH, 128, 72);
    private static final PlaybackState PAUSED = PlaybackState.INITIAL.withPlaying(false);

    private final BlockingQueue<Still> stills = new LinkedBlockingQueue<>();
    private final PreviewThread viewport = PreviewThread.start(Preset.defaults(), new StillCollector());

    private record Still(FrameInfo info, ArgbImage picture) {}

    @AfterEach
    void closeViewport() {
        viewport.close();
    }

    @Test
    void framesAreThoseThatTheViewportShowsAfterASeekAndAStep(@TempDir Path folder) throws Exception {
        show(HIGH, PAUSED);
        show(HIGH, PAUSED.stepped());
        PlaybackState atTwoSeconds = PAUSED.seekingTo(2);
        Still first = show(HIGH, atTwoSeconds);
        Still second = show(HIGH, atTwoSeconds.stepped());

        new FrameSequence(new PictureRequest(PRESET, ASSETS, Quality.DRAFT, 2, SETTINGS), 2.0 / 30, 30)
                .write(folder.resolve("sea.png"), done -> {});

        assertThat(folder.resolve("sea-0000.png")).hasBinaryContent(first.picture.toPng());
        assertThat(folder.resolve("sea-0001.png")).hasBinaryContent(second.picture.toPng());
    }

    @Test
    void movingTheCameraWhilePausedGivesTheWindThatAnExportFromThereHas() throws Exception {
        double low = show(CameraMode.DECK.camera(), PAUSED).info.soundLevels().rms();
        double high = show(HIGH, PAUSED).info.soundLevels().rms();
        double exported = new PictureRequest(PRESET, ASSETS, Quality.DRAFT, 0, SETTINGS)
                .world()
                .sound()
                .rms();

        assertThat(high).isGreaterThan(low + 1).isCloseTo(exported, within(0.5));
    }

    /** Returns the viewport's finished picture. */
    private Still show(Camera camera, PlaybackState playback) throws InterruptedException {
        viewport.post(new FrameRequest(
                PRESET,
                ASSETS,
                Optional.empty(),
                camera,
                DisplayMode.ALL,
                OverlaySettings.NONE,
                HelmInput.NONE,
                SeaState.ALL_WAVELENGTHS,
                Optional.of(Quality.DRAFT),
                playback,
                false,
                SETTINGS.width(),
                SETTINGS.height()));
        Still still = stills.poll(2, TimeUnit.MINUTES);
        assertThat(still).as("the viewport's picture").isNotNull();
        return still;
    }

    private final class StillCollector implements PreviewThread.Listener {
        @Override
        public void onFrame(ArgbImage picture, FrameInfo frame, Runnable release) {
            if (frame.finished()) {
                ArgbImage copy = new ArgbImage(picture.width(), picture.height());
                System.arraycopy(picture.pixels(), 0, copy.pixels(), 0, copy.pixels().length);
                stills.add(new Still(frame, copy));
            }
            release.run();
        }

        @Override
        public void onSound(SoundBlock block) {}

        @Override
        public void onUnavailable(String message) {
            throw new AssertionError(message);
        }

        @Override
        public void onRestart(String message) {
            throw new AssertionError(message);
        }
    }
}
