package spindrift.preview.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Span;
import spindrift.presets.sky.WeatherKey;

/**
 * The light under one sky and one weather. A light's colour is that of white paper that faces it.
 *
 * @param sunDirection towards the sun
 * @param ambient the light of the whole sky, clouds included
 * @param adaptation the factor on radiance that gives a well-exposed picture
 */
public record Daylight(Vector3dc sunDirection, Vector3dc sun, Vector3dc ambient, double adaptation) {
    static final Vector3dc LUMINANCE = new Vector3d(0.2126, 0.7152, 0.0722);

    /** The light on level ground that needs no adaptation. */
    private static final double NOON = 0.9;

    /** However a sky image was exposed, its light on level ground is shown within this range. */
    private static final Span SHOWN = new Span(0.3, 1.1);

    /** How far one sees, as the distance in metres at which the air hides 63 %, with no haze and with the most. */
    private static final double CLEAREST = 120_000;

    private static final double THICKEST = 250;

    /** The same in a downpour, were the air clear. */
    private static final double IN_RAIN = 1400;

    /** The light of a sky image whose middle stands on a bearing, in degrees. */
    public static Daylight of(Panorama sky, double bearing) {
        Vector3d toSun = sky.sunDirection().rotateY(-Math.toRadians(bearing), new Vector3d());
        double relative = Math.max(1e-3, onLevelGround(sky.ambient(), sky.sun(), toSun.y));
        double absolute = relative * sky.mean();
        return new Daylight(toSun, sky.sun(), sky.ambient(), SHOWN.clamp(absolute * adaptationTo(absolute)) / relative);
    }

    /** The distance at which the air hides 63 %, m. */
    public static double visibility(WeatherKey weather) {
        double dry = CLEAREST * Math.pow(THICKEST / CLEAREST, weather.get(WeatherKey.HAZE));
        return 1 / (1 / dry + Math.pow(weather.get(WeatherKey.RAIN), 2) / IN_RAIN);
    }

    static double onLevelGround(Vector3dc sky, Vector3dc sun, double sunSine) {
        return sky.dot(LUMINANCE) + sun.dot(LUMINANCE) * Math.max(0, sunSine);
    }

    /** The eye makes up for most of a low sun's dimness. */
    static double adaptationTo(double lightOnLevelGround) {
        return Math.pow(NOON / lightOnLevelGround, 0.62);
    }
}
