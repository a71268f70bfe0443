package spindrift.preview.draw;

import spindrift.presets.sky.WeatherKey;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Program;
import spindrift.preview.sky.Daylight;
import spindrift.preview.world.World;

/** A source of sky for {@code sky.glsl}. */
interface Heavens extends GlObject {
    /** What selects this source in the shaders. */
    String macro();

    /** Follows an edit, and returns the light that this sky now gives. */
    Daylight update(World world, WeatherKey weather);

    void applyTo(Program program);
}
