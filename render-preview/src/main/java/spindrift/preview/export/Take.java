package spindrift.preview.export;

import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.preview.asset.Picture;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.world.World;

/** A preset and the way that it is looked at, from a time on, s. */
public record Take(Preset preset, Scenery scenery, Quality quality, double time, Shot shot) {
    World world() {
        return new World(preset, scenery, quality, time);
    }

    /** The finished picture at its time. */
    public Picture still(Renderer renderer) {
        return renderer.still(world(), shot);
    }
}
