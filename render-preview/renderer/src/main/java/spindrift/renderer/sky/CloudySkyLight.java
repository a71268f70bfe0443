package spindrift.renderer.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.lighting.Daylight;
import spindrift.simulation.math.ShaderMath;

/** The built-in sky under one sun and one weather. */
final class CloudySkyLight {
    private static final double SUN_INTENSITY = 1.75;
    private static final Vector3dc OVERCAST_HUE = new Vector3d(0.84, 1.02, 1.2);
    private static final double CLOUD_HEIGHT_METRES = 2500;

    /** A camera at sea exposes for the sky, which a higher sun makes no brighter. */
    private static final double MAX_ADAPTED_SINE = 0.47;

    private final ClearSkyTable clear;
    private final double cloud;
    private final double overcast;
    private final double darkness;
    private final Vector3dc overcastLight;

    /** The sunlight on the clouds lasts longer at sunset than that on the sea. */
    private final Vector3dc sunOnClouds;

    private final Vector3dc sunFactor;
    private final Daylight daylight;

    CloudySkyLight(ClearSkyTable clear, SkyInputs inputs) {
        this.clear = clear;
        sunFactor = inputs.sunFactor();
        cloud = inputs.cloud();
        double haze = inputs.haze();
        // Thick fog greys the sky as cloud does.
        overcast =
                1 - (1 - ShaderMath.smoothstep(0.45, 0.95, cloud)) * (1 - 0.75 * ShaderMath.smoothstep(0.6, 1, haze));
        darkness = Math.pow(cloud, 6);
        Vector3d toSun = new Vector3d(0, 0, -1)
                .rotateX(Math.toRadians(inputs.sunHeight()))
                .rotateY(-Math.toRadians(inputs.sunBearing()));
        Vector3d sun = Atmosphere.transmittance(0, toSun.y, new Vector3d()).mul(SUN_INTENSITY);
        sunOnClouds = Atmosphere.transmittance(CLOUD_HEIGHT_METRES, toSun.y, new Vector3d())
                .mul(SUN_INTENSITY * (1 - overcast));

        // The exposure follows the light above the clouds, so a storm stays dark.
        double lightAboveClouds = Daylight.onLevelGround(clear.mean(), sun, Math.min(toSun.y, MAX_ADAPTED_SINE));
        double throughCloud = 0.48 - 0.13 * darkness;
        overcastLight = OVERCAST_HUE.mul(throughCloud * lightAboveClouds, new Vector3d());
        Vector3d ambient =
                new Vector3d(clear.mean()).fma(0.22 * cloud, sunOnClouds).lerp(overcastLight, overcast);
        sun.mul(Math.pow(1 - overcast, 1.5) * (1 - 0.7 * haze * haze));
        daylight = new Daylight(toSun, sun, ambient, Daylight.adaptationTo(lightAboveClouds));
    }

    Daylight daylight() {
        return daylight;
    }

    /** Sets the numbers of {@code clouds.glsl}. */
    void applyTo(Uniforms program) {
        program.set(
                "sunOnClouds",
                sunOnClouds.mul(daylight.adaptation(), new Vector3d()).mul(sunFactor));
        program.set("cloudCover", cloud);
        program.set("overcast", overcast);
    }

    /** Returns the sky behind the clouds as RGBA texels, laid out like {@link ClearSkyTable}. */
    float[] atmosphereTexels() {
        float[] texels = new float[ClearSkyTable.COLUMNS * ClearSkyTable.ROWS * 4];
        Vector3d color = new Vector3d();
        Vector3d overcastColor = new Vector3d();
        for (int row = 0, at = 0; row < ClearSkyTable.ROWS; row++) {
            overcastLight.mul(1.25 - 0.45 * darkness - 0.4 * Math.sqrt(ClearSkyTable.sineOf(row)), overcastColor);
            for (int column = 0; column < ClearSkyTable.COLUMNS; column++, at += 4) {
                clear.at(column, row).lerp(overcastColor, overcast, color);
                texels[at] = (float) color.x;
                texels[at + 1] = (float) color.y;
                texels[at + 2] = (float) color.z;
            }
        }
        return texels;
    }
}
