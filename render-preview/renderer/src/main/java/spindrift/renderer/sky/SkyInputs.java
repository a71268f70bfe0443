package spindrift.renderer.sky;

import java.util.Optional;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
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
        Vector3dc skyTint,
        Vector3dc hazeTint,
        Vector3dc sunFactor,
        Optional<PanoramaImage> image,
        int reflectionMapSize) {
    /** Changes smaller than these cannot be seen in a moving reflection. */
    private static final double ANGLE_TOLERANCE = 0.5;

    private static final double FRACTION_TOLERANCE = 0.01;

    static SkyInputs of(Sky sky, Quality quality, WeatherKey weather, Optional<PanoramaImage> image) {

        return new SkyInputs(
                sky.get(Sky.SUN_DIRECTION),
                sky.get(Sky.SUN_HEIGHT),
                sky.get(Sky.IMAGE_BEARING),
                weather.get(WeatherKey.CLOUD),
                weather.get(WeatherKey.HAZE),
                weather.get(WeatherKey.RAIN),
                LinearColor.of(sky.get(Sky.TINT)),
                LinearColor.of(sky.get(Sky.HAZE_TINT)),
                LinearColor.of(sky.get(Sky.SUN_COLOR)).mul(sky.get(Sky.SUN_STRENGTH)),
                image,
                quality.skyMapSize());
    }

    void applyTints(Uniforms program) {
        program.set("skyTint", skyTint);
        program.set("hazeTint", hazeTint);
    }

    /** Returns whether a reflection map that was drawn from other inputs will do for a moving picture of these. */
    boolean isCloseTo(SkyInputs other) {
        DoubleStream angles = DoubleStream.of(
                sunBearing - other.sunBearing, sunHeight - other.sunHeight, imageBearing - other.imageBearing);
        DoubleStream fractions = DoubleStream.of(
                cloud - other.cloud,
                haze - other.haze,
                rain - other.rain,
                skyTint.distance(other.skyTint),
                hazeTint.distance(other.hazeTint),
                sunFactor.distance(other.sunFactor));
        return image.equals(other.image)
                && reflectionMapSize == other.reflectionMapSize
                && angles.allMatch(change -> Math.abs(change) < ANGLE_TOLERANCE)
                && fractions.allMatch(change -> Math.abs(change) < FRACTION_TOLERANCE);
    }
}
