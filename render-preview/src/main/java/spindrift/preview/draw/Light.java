package spindrift.preview.draw;

import org.joml.Vector3d;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.sky.Daylight;

/**
 * The daylight, as shaders take it. All radiance is multiplied by the eye's adaptation on its way in.
 *
 * @param exposure the artist's own factor on top of that
 */
record Light(Daylight daylight, Texture air, Texture skyMap, double exposure) {
    /** Sets the uniforms of {@code light.glsl}. */
    void applyTo(Program program) {
        double adaptation = daylight.adaptation();
        program.set("sunDirection", daylight.sunDirection());
        program.set("sunLight", daylight.sun().mul(adaptation, new Vector3d()));
        program.set("sunOnClouds", daylight.sunOnClouds().mul(adaptation, new Vector3d()));
        program.set("skyLight", daylight.ambient().mul(adaptation, new Vector3d()));
        program.set("adaptation", adaptation);
        program.set("cloudCover", daylight.cloud());
        program.set("overcast", daylight.overcast());
        program.set("visibility", daylight.visibility());
        program.set("exposure", exposure);
        program.set("airTable", air);
        program.set("skyMap", skyMap);
        program.set("skyMapSize", skyMap.width());
    }
}
