package spindrift.renderer.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.renderer.lighting.Daylight;

/**
 * The light above the clouds, by day or by night.
 *
 * @param toLight towards the sun, or at night the moon
 * @param direct its light at sea level
 * @param onClouds its light on the clouds, which lasts longer at sunset
 * @param level the luminance of level ground that the camera exposes for
 * @param adaptation the automatic exposure
 */
record ClearLight(
        Vector3dc toLight, Vector3dc direct, Vector3dc onClouds, ClearSkyTable sky, double level, double adaptation) {
    private static final double SUN_INTENSITY = 1.75;
    private static final double CLOUD_HEIGHT_METRES = 2500;

    /** A camera at sea exposes for the sky, which a higher sun makes no brighter. */
    private static final double MAX_ADAPTED_SINE = 0.47;

    /** Moonlit clouds are kept dim, so that they show against the sky without looking like day. */
    private static final double MOONLIGHT_ON_CLOUDS = 0.6;

    /** The twilight is far brighter than the night, so it must fade early for the sky to turn blue. */
    private static final double TWILIGHT_FALLOFF = 3;

    /** Takes the sunlit sky for {@link SkyInputs#litSunHeight}. */
    static ClearLight of(ClearSkyTable sunlit, SkyInputs inputs) {
        Vector3d toSun = direction(inputs.sunBearing(), inputs.litSunHeight());
        Vector3d sun = Atmosphere.transmittance(0, toSun.y, new Vector3d()).mul(SUN_INTENSITY);
        Vector3d onClouds = Atmosphere.transmittance(CLOUD_HEIGHT_METRES, toSun.y, new Vector3d())
                .mul(SUN_INTENSITY);
        // The exposure follows the light above the clouds, so a storm stays dark.
        double level = Daylight.onLevelGround(sunlit.mean(), sun, Math.min(toSun.y, MAX_ADAPTED_SINE));
        ClearLight day = new ClearLight(toSun, sun, onClouds, sunlit, level, Daylight.adaptationTo(level));
        return inputs.night().darkness() > 0 ? day.fadedInto(inputs.night()) : day;
    }

    /** Returns the unit vector for a bearing and a height in degrees. */
    static Vector3d direction(double bearing, double height) {
        return new Vector3d(0, 0, -1).rotateX(Math.toRadians(height)).rotateY(-Math.toRadians(bearing));
    }

    /** The night's light is already exposed, so the result needs no adaptation. */
    private ClearLight fadedInto(NightSky night) {
        double darkness = night.darkness();
        double twilight = adaptation * Math.pow(1 - darkness, TWILIGHT_FALLOFF);
        ClearSkyTable blended = sky.weightedSum(twilight, night.table(), darkness);
        Vector3dc toward = darkness < 1 ? toLight : night.toMoon();
        Vector3d light = night.moonlight().fma(twilight, direct);
        return new ClearLight(
                toward,
                light,
                night.moonlight().mul(MOONLIGHT_ON_CLOUDS).fma(twilight, onClouds),
                blended,
                Daylight.onLevelGround(blended.mean(), light, Math.min(toward.y(), MAX_ADAPTED_SINE)),
                1);
    }
}
