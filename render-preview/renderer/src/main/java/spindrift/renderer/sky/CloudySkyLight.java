package spindrift.renderer.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.lighting.CloudShadows;
import spindrift.renderer.lighting.Daylight;
import spindrift.simulation.math.ShaderMath;

/** The built-in sky under one sun and one weather. */
final class CloudySkyLight {
    private static final Vector3dc OVERCAST_HUE = new Vector3d(0.84, 1.02, 1.2);

    /** High cloud's radiance over the light above it, and how much of the sky it hides overhead and at the horizon. */
    private static final Vector3dc VEIL_COLOR = new Vector3d(0.86, 0.98, 1.07);

    private static final double VEIL_OVERHEAD = 0.3;
    private static final double VEIL_FALLOFF = 3.5;
    private static final double VEIL_SUN_LOSS = 0.35;

    /** The band under storm clouds, over the ambient light, towards the sun and away from it. */
    private static final Vector3dc BAND_TOWARDS_SUN = new Vector3d(2.4, 2.0, 1.55);

    private static final Vector3dc BAND_AWAY_FROM_SUN = new Vector3d(0.9, 0.9, 0.88);
    private static final double BAND_FALLOFF = 2.5;
    private static final double STORM_AMBIENT_LOSS = 0.15;

    /** The sun shines at full strength through the gaps until the cloud cover reaches this. */
    private static final double GAPS_CLOSE_FROM = 0.65;

    /** The fraction of the sea in shadow, over the cloud cover. */
    private static final double SHADOW_PER_COVER = 0.75;

    private final ClearLight clear;
    private final CloudLayers layers;
    private final double cloud;
    private final double overcast;
    private final double darkness;
    private final Vector3dc overcastLight;
    private final Vector3dc veilLight;
    private final Vector3dc sunOnClouds;
    private final Vector3dc sunFactor;
    private final Daylight daylight;

    CloudySkyLight(ClearSkyTable sunlit, SkyInputs inputs) {
        clear = ClearLight.of(sunlit, inputs);
        layers = inputs.layers();
        sunFactor = inputs.sunFactor();
        cloud = inputs.cloud();
        double haze = inputs.haze();
        // Thick fog greys the sky as cloud does.
        double throughFog = 1 - 0.75 * ShaderMath.smoothstep(0.6, 1, haze);
        overcast = 1 - (1 - ShaderMath.smoothstep(0.45, 0.95, cloud)) * throughFog;
        darkness = Math.pow(cloud, 6);
        sunOnClouds = clear.onClouds().mul(1 - overcast, new Vector3d());

        double throughCloud = 0.48 - 0.13 * darkness;
        overcastLight = OVERCAST_HUE.mul(throughCloud * clear.level(), new Vector3d());
        veilLight = VEIL_COLOR.mul(clear.level(), new Vector3d());
        Vector3d ambient = new Vector3d(clear.sky().mean())
                .fma(0.22 * cloud, sunOnClouds)
                .lerp(veilLight, VEIL_OVERHEAD * layers.high())
                .lerp(overcastLight, Math.max(overcast, layers.storm()))
                .mul(1 - STORM_AMBIENT_LOSS * layers.storm());

        // Without shadows the clouds dim the sun everywhere. With them, this is the sun in the gaps.
        double dimmed = Math.pow(1 - overcast, 1.5);
        double inGaps = ShaderMath.smoothstep(1, GAPS_CLOSE_FROM, cloud) * Math.pow(throughFog, 1.5);
        double sunlight = ShaderMath.mix(dimmed, inGaps, layers.shadows())
                * (1 - 0.7 * haze * haze)
                * (1 - VEIL_SUN_LOSS * layers.high());
        daylight = new Daylight(
                clear.toLight(), clear.direct().mul(sunlight, new Vector3d()), ambient, clear.adaptation());
    }

    /** Returns the shadows that the built-in sky casts. A sky image casts none. */
    static CloudShadows shadows(SkyInputs inputs) {
        return inputs.image().isPresent()
                ? CloudShadows.NONE
                : new CloudShadows(inputs.layers().shadows(), SHADOW_PER_COVER * inputs.cloud());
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
        Vector3d band = new Vector3d();
        for (int row = 0, at = 0; row < ClearSkyTable.ROWS; row++) {
            double sine = ClearSkyTable.sineOf(row);
            overcastLight.mul(1.25 - 0.45 * darkness - 0.4 * Math.sqrt(sine), overcastColor);
            double veil = layers.high() * ShaderMath.mix(VEIL_OVERHEAD, 1, Math.exp(-VEIL_FALLOFF * sine));
            double bandShare = layers.storm() * Math.exp(-BAND_FALLOFF * sine);
            for (int column = 0; column < ClearSkyTable.COLUMNS; column++, at += 4) {
                BAND_TOWARDS_SUN
                        .lerp(BAND_AWAY_FROM_SUN, column / (ClearSkyTable.COLUMNS - 1.0), band)
                        .mul(daylight.ambient());
                clear.sky()
                        .at(column, row)
                        .lerp(veilLight, veil, color)
                        .lerp(overcastColor, overcast)
                        .lerp(band, bandShare);
                texels[at] = (float) color.x;
                texels[at + 1] = (float) color.y;
                texels[at + 2] = (float) color.z;
            }
        }
        return texels;
    }
}
