package spindrift.renderer.sky;

import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.wind.Wind;
import spindrift.renderer.gl.Uniforms;

/**
 * The clouds other than the cumulus, each from 0 to 1.
 *
 * @param slant how far distant rain blows for each metre that it falls
 */
record CloudLayers(double high, double storm, double scud, double squalls, double shadows, Vector3dc slant) {
    private static final double RAIN_SLANT = 0.6;

    static CloudLayers of(Preset preset) {
        Sky sky = preset.get(Preset.SKY);
        double from = Math.toRadians(preset.get(Preset.WIND).get(Wind.DIRECTION));
        return new CloudLayers(
                sky.get(Sky.HIGH_CLOUD),
                sky.get(Sky.STORM_CLOUDS),
                sky.get(Sky.SCUD),
                sky.get(Sky.SQUALLS),
                sky.get(Sky.CLOUD_SHADOWS),
                sky.get(Sky.SQUALLS) > 0
                        ? new Vector3d(-Math.sin(from), 0, Math.cos(from)).mul(RAIN_SLANT)
                        : new Vector3d());
    }

    /** Returns whether any layer that moves with the wind is in the sky. */
    boolean hasLowClouds() {
        return storm > 0 || scud > 0 || squalls > 0;
    }

    /** Returns how much each value that shows in the sky differs from another's. */
    DoubleStream differences(CloudLayers other) {
        return DoubleStream.of(
                high - other.high,
                storm - other.storm,
                scud - other.scud,
                squalls - other.squalls,
                slant.distance(other.slant));
    }

    /** Sets the numbers of {@code storm-clouds.glsl} and {@code squalls.glsl}. */
    void applyTo(Uniforms program) {
        program.set("stormClouds", storm);
        program.set("scud", scud);
        program.set("squalls", squalls);
        program.set("squallSlant", slant.x(), slant.z());
    }
}
