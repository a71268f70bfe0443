package spindrift.renderer.sky;

import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.lighting.Daylight;

/** A source of sky for {@code sky.glsl}. */
interface SkySource extends GlObject {
    /** Returns the macro that selects this source in the shaders. */
    String macro();

    /** Takes new inputs, and returns the light that this sky now gives, before the artist's tints. */
    Daylight update(SkyInputs inputs, boolean fastFrame);

    void applyTo(ShaderProgram program);
}
