package spindrift.preview.live;

import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.camera.Camera;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Marks;
import spindrift.preview.draw.Shot;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.ship.Helm;

/**
 * All that the viewport wants to see. The size is in the screen's own pixels, and 0 while nothing can be seen.
 *
 * @param quality empty to have it chosen from how long frames take
 * @param timed whether each pass is to be timed, which slows them
 */
public record Request(
        Preset preset,
        Scenery scenery,
        Optional<Rival> rival,
        Camera camera,
        Display display,
        Marks marks,
        Helm helm,
        Optional<Quality> quality,
        Playback playback,
        boolean timed,
        int width,
        int height) {
    /** Drawn at a part of the size. */
    Shot shot(double scale) {
        return new Shot(camera, display, marks, (int) Math.ceil(scale * width), (int) Math.ceil(scale * height));
    }

    /** The same, of the rival's preset. */
    Request ofRival() {
        return new Request(
                rival.orElseThrow().preset(),
                rival.orElseThrow().scenery(),
                Optional.empty(),
                camera,
                display,
                marks,
                helm,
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
