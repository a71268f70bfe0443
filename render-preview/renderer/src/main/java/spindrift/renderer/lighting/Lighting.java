package spindrift.renderer.lighting;

import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;

/**
 * The daylight, as shaders take it. All radiance is multiplied by the automatic exposure.
 *
 * @param visibility the distance at which the air hides 63 %, m
 * @param exposure the artist's own factor on top of the automatic exposure
 */
public record Lighting(
        Daylight daylight,
        double visibility,
        Texture skyMap,
        Texture hazeMap,
        double exposure,
        CloudShadows cloudShadows,
        CloudTravel cloudTravel) {
    public Lighting withCloudTravel(CloudTravel travel) {
        return new Lighting(daylight, visibility, skyMap, hazeMap, exposure, cloudShadows, travel);
    }

    /** Sets the uniforms of the shader files in this package, and of {@code tone-mapping.glsl}. */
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
        if (program.includes("lighting/cloud-shadows.glsl")) {
            cloudShadows.applyTo(program);
        }
        if (program.includes("lighting/cloud-travel.glsl")) {
            program.set("cloudTravel", cloudTravel.x(), cloudTravel.z());
        }
        if (program.includes("post/tone-mapping.glsl")) {
            program.set("exposure", exposure);
        }
    }
}
