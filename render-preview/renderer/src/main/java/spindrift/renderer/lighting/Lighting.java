package spindrift.renderer.lighting;

import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;

/**
 * The daylight, as shaders take it. All radiance is multiplied by the automatic exposure.
 *
 * @param visibility the distance at which the air hides 63 %, m
 * @param exposure the artist's own factor on top of the automatic exposure
 */
public record Lighting(Daylight daylight, double visibility, Texture skyMap, Texture hazeMap, double exposure) {
    /** Sets the uniforms of {@code lighting.glsl}, {@code haze.glsl} and {@code tone-mapping.glsl}. */
    public void applyTo(ShaderProgram program) {
        if (program.includes("lighting/lighting.glsl")) {
            daylight.applyTo(program);
            program.set("skyMap", skyMap);
            program.set("skyMapSize", skyMap.width());
        }
        if (program.includes("lighting/haze.glsl")) {
            program.set("visibility", visibility);
            program.set("hazeMap", hazeMap);
        }
        if (program.includes("post/tone-mapping.glsl")) {
            program.set("exposure", exposure);
        }
    }
}
