package spindrift.renderer.lighting;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.sky.WeatherKey;
import spindrift.renderer.gl.Uniforms;

/**
 * The light under one sky and one weather. A light's colour is that of white paper that faces it.
 *
 * @param sunDirection towards the sun
 * @param ambient the light of the whole sky, clouds included
 * @param adaptation the factor on radiance that gives a well-exposed picture
 */
public record Daylight(Vector3dc sunDirection, Vector3dc sun, Vector3dc ambient, double adaptation) {
    public static final Vector3dc LUMINANCE = new Vector3d(0.2126, 0.7152, 0.0722);

    /** The light on level ground that needs no adaptation. */
    private static final double NOON = 0.9;

    /** The distance in metres at which the air hides 63 %, with no haze and with maximum haze. */
    private static final double MAX_VISIBILITY = 120_000;

    private static final double MIN_VISIBILITY = 250;

    /** The same distance in a downpour with no haze. */
    private static final double RAIN_VISIBILITY = 1400;

    /** Returns the distance at which the air hides 63 %, m. */
    public static double visibility(WeatherKey weather) {
        double dry = MAX_VISIBILITY * Math.pow(MIN_VISIBILITY / MAX_VISIBILITY, weather.get(WeatherKey.HAZE));
        return 1 / (1 / dry + Math.pow(weather.get(WeatherKey.RAIN), 2) / RAIN_VISIBILITY);
    }

    public static double onLevelGround(Vector3dc sky, Vector3dc sun, double sunSine) {
        return sky.dot(LUMINANCE) + sun.dot(LUMINANCE) * Math.max(0, sunSine);
    }

    /** Returns the automatic exposure, which compensates for most of a low sun's dimness. */
    public static double adaptationTo(double lightOnLevelGround) {
        return Math.pow(NOON / lightOnLevelGround, 0.62);
    }

    /** Returns this light with a factor on the sun and one on the sky. The automatic exposure does not compensate for them. */
    public Daylight tinted(Vector3dc sunFactor, Vector3dc skyFactor) {
        return new Daylight(
                sunDirection, sun.mul(sunFactor, new Vector3d()), ambient.mul(skyFactor, new Vector3d()), adaptation);
    }

    /** Sets the numbers of {@code lighting.glsl}. */
    public void applyTo(Uniforms program) {
        program.set("sunDirection", sunDirection);
        program.set("sunLight", sun.mul(adaptation, new Vector3d()));
        program.set("skyLight", ambient.mul(adaptation, new Vector3d()));
        program.set("adaptation", adaptation);
    }
}
