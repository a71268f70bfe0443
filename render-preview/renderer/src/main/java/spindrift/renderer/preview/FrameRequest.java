package spindrift.renderer.preview;

import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.simulation.ship.HelmInput;

/**
 * What the viewport asks the preview to render. The size is in the screen's own pixels, and 0 while nothing can be seen.
 *
 * @param solo the wavelengths, m, that are shown; the others are muted
 * @param quality empty to have it chosen from how long frames take
 * @param timed whether each pass is to be timed, which slows them
 */
public record FrameRequest(
        Preset preset,
        SceneAssets assets,
        Optional<ComparedPreset> compared,
        Camera camera,
        DisplayMode displayMode,
        OverlaySettings overlaySettings,
        HelmInput helm,
        Range solo,
        Optional<Quality> quality,
        PlaybackState playback,
        boolean timed,
        int width,
        int height) {
    /** Returns the settings for rendering at a fraction of the size. */
    FrameSettings frameSettings(double scale) {
        return new FrameSettings(camera, displayMode, overlaySettings, width, height).scaled(scale);
    }

    /** Returns the same request for the compared preset. */
    FrameRequest forComparedPreset() {
        return new FrameRequest(
                compared.orElseThrow().preset(),
                compared.orElseThrow().assets(),
                Optional.empty(),
                camera,
                displayMode,
                overlaySettings,
                helm,
                solo,
                quality,
                playback,
                timed,
                width,
                height);
    }

    boolean isVisible() {
        return width > 0 && height > 0;
    }
}
