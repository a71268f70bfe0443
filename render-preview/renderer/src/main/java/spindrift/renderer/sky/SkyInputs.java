package spindrift.renderer.sky;

import java.util.Optional;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.preview.Quality;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.lighting.LinearColor;

/**
 * The values that the sky is computed from. Angles are in degrees, and colours are linear factors.
 *
 * @param sunFactor the sun's colour times its strength
 */
record SkyInputs(
        double sunBearing,
        double sunHeight,
        double imageBearing,
        double cloud,
        double haze,
        double rain,
        CloudLayers layers,
        NightSky night,
        Vector3dc skyTint,
        Vector3dc hazeTint,
        Vector3dc sunFactor,
        Optional<PanoramaImage> image,
        int reflectionMapSize) {
    /** Changes smaller than these cannot be seen in a moving reflection. */
    private static final double ANGLE_TOLERANCE = 0.5;

    private static final double FRACTION_TOLERANCE = 0.01;

    static SkyInputs of(Preset preset, Quality quality, WeatherKey weather, Optional<PanoramaImage> image) {
        Sky sky = preset.get(Preset.SKY);

        return new SkyInputs(
                sky.get(Sky.SUN_DIRECTION),
                sky.get(Sky.SUN_HEIGHT),
                sky.get(Sky.IMAGE_BEARING),
                weather.get(WeatherKey.CLOUD),
                weather.get(WeatherKey.HAZE),
                weather.get(WeatherKey.RAIN),
                CloudLayers.of(preset),
                NightSky.of(sky),
                LinearColor.of(sky.get(Sky.TINT)),
                LinearColor.of(sky.get(Sky.HAZE_TINT)),
                LinearColor.of(sky.get(Sky.SUN_COLOR)).mul(sky.get(Sky.SUN_STRENGTH)),
                image,
                quality.skyMapSize());
    }

    /** Returns the height of the sun that the atmosphere is computed for. A lower sun only fades that sky out. */
    double litSunHeight() {
        return Math.max(sunHeight, NightSky.TWILIGHT_HEIGHT);
    }

    boolean hasLowClouds() {
        return image.isEmpty() && layers.hasLowClouds();
    }

    boolean isNight() {
        return image.isEmpty() && night.darkness() > 0;
    }

    void applyTo(Uniforms program) {
        layers.applyTo(program);
        if (program.includes("sky/night.glsl")) {
            night.applyTo(program);
        }
        program.set("skyTint", skyTint);
        program.set("hazeTint", hazeTint);
    }

    /** Returns whether a reflection map that was drawn from other inputs will do for a moving picture of these. */
    boolean isCloseTo(SkyInputs other) {
        DoubleStream angles = DoubleStream.of(
                sunBearing - other.sunBearing,
                sunHeight - other.sunHeight,
                imageBearing - other.imageBearing,
                night.moonBearing() - other.night.moonBearing(),
                night.moonHeight() - other.night.moonHeight());
        DoubleStream fractions = DoubleStream.of(
                cloud - other.cloud,
                haze - other.haze,
                rain - other.rain,
                night.phase() - other.night.phase(),
                skyTint.distance(other.skyTint),
                hazeTint.distance(other.hazeTint),
                sunFactor.distance(other.sunFactor));
        return image.equals(other.image)
                && reflectionMapSize == other.reflectionMapSize
                && angles.allMatch(change -> Math.abs(change) < ANGLE_TOLERANCE)
                && DoubleStream.concat(fractions, layers.differences(other.layers))
                        .allMatch(change -> Math.abs(change) < FRACTION_TOLERANCE);
    }
}
