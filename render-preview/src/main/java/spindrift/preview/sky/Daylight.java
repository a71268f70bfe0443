package spindrift.preview.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.WeatherKey;

/** The light under one sun and one weather. A light's colour is that of white paper that faces it. */
public final class Daylight {
    private static final double SUN = 1.75;
    private static final Vector3dc LUMINANCE = new Vector3d(0.2126, 0.7152, 0.0722);
    private static final Vector3dc OVERCAST_HUE = new Vector3d(0.88, 1.01, 1.16);
    private static final double CLOUD_HEIGHT_METRES = 2500;

    /** How far one sees, as the distance in metres at which the air hides 63 %, with no haze and with the most. */
    private static final double CLEAREST = 120_000;

    private static final double THICKEST = 250;

    private final ClearSky clear;
    private final Vector3dc sunDirection;
    private final double cloud;
    private final double haze;
    private final double overcast;
    private final Vector3dc clearSun;
    private final Vector3dc grey;
    private final double adaptation;

    public Daylight(ClearSky clear, double sunBearing, WeatherKey weather) {
        this.clear = clear;
        cloud = weather.get(WeatherKey.CLOUD);
        haze = weather.get(WeatherKey.HAZE);
        sunDirection = new Vector3d(0, 0, -1)
                .rotateX(Math.toRadians(clear.sunHeight()))
                .rotateY(-Math.toRadians(sunBearing));
        clearSun = Atmosphere.transmittance(0, sunDirection.y(), new Vector3d()).mul(SUN);

        double closing = Math.max(0, Math.min(1, (cloud - 0.45) / 0.5));
        overcast = closing * closing * (3 - 2 * closing);
        double daylight = clear.mean().dot(LUMINANCE) + clearSun.dot(LUMINANCE) * Math.max(0, sunDirection.y());
        double throughCloud = 0.5 - 0.3 * Math.pow(cloud, 6);
        grey = OVERCAST_HUE.mul(throughCloud * daylight, new Vector3d());
        // The eye makes up for most of a low sun's dimness, but a storm is left dark.
        adaptation = Math.pow(0.9 / daylight, 0.62);
    }

    /** Towards the sun. */
    public Vector3dc sunDirection() {
        return sunDirection;
    }

    public Vector3dc sun() {
        return clearSun.mul(Math.pow(1 - overcast, 1.5) * (1 - 0.7 * haze * haze), new Vector3d());
    }

    /** The sun on the clouds, which see it longer than the sea does. */
    public Vector3dc sunOnClouds() {
        return Atmosphere.transmittance(CLOUD_HEIGHT_METRES, sunDirection.y(), new Vector3d())
                .mul(SUN * (1 - overcast));
    }

    /** The light of the whole sky, clouds included. */
    public Vector3dc ambient() {
        return clear.mean()
                .add(sunOnClouds().mul(0.22 * cloud, new Vector3d()), new Vector3d())
                .lerp(grey, overcast);
    }

    public double cloud() {
        return cloud;
    }

    /** From 0, while the sun still casts shadows, to 1 under a closed deck of cloud. */
    public double overcast() {
        return overcast;
    }

    /** The distance at which the air hides 63 %, m. */
    public double visibility() {
        return CLEAREST * Math.pow(THICKEST / CLEAREST, haze);
    }

    /** The factor on radiance that gives a well-exposed picture. */
    public double adaptation() {
        return adaptation;
    }

    /** The sky behind the clouds as RGBA texels, laid out like {@link ClearSky}. */
    public float[] air() {
        float[] texels = new float[ClearSky.COLUMNS * ClearSky.ROWS * 4];
        Vector3d color = new Vector3d();
        Vector3d dull = new Vector3d();
        for (int row = 0, at = 0; row < ClearSky.ROWS; row++) {
            grey.mul(1.25 - 0.4 * Math.sqrt(ClearSky.sineOf(row)), dull);
            for (int column = 0; column < ClearSky.COLUMNS; column++, at += 4) {
                clear.at(column, row).lerp(dull, overcast, color);
                texels[at] = (float) color.x;
                texels[at + 1] = (float) color.y;
                texels[at + 2] = (float) color.z;
            }
        }
        return texels;
    }
}
