package spindrift.preview.live;

import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.draw.Display;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.world.Camera;

/** All that the viewport wants to see. The size is in the screen's own pixels, and 0 while nothing can be seen. */
public record Request(
        Preset preset,
        Scenery scenery,
        Camera camera,
        Display display,
        Quality quality,
        Playback playback,
        int width,
        int height) {
    boolean isVisible() {
        return width > 0 && height > 0;
    }
}
