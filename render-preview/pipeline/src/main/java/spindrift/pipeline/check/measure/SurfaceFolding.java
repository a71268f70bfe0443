package spindrift.pipeline.check.measure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.math.Hash;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;

/**
 * How much of the simulated surface has passed through itself at one force.
 *
 * @param fraction the fraction of the surface where the Jacobian of the horizontal displacement is negative
 */
public record SurfaceFolding(double force, double fraction) {
    private static final int SAMPLES = 3000;
    private static final double FIELD_METRES = 20_000;
    private static final double STEP_METRES = 0.01;

    /** Returns the worst folding at the keys, midway between them, and at the whole forces. */
    static SurfaceFolding worstOf(Sea sea) {
        double[] keys = sea.get(Sea.KEYS.keys()).stream()
                .mapToDouble(key -> key.get(SeaKey.FORCE))
                .toArray();
        DoubleStream middles = IntStream.range(1, keys.length).mapToDouble(i -> (keys[i - 1] + keys[i]) / 2);
        DoubleStream whole = DoubleStream.iterate(0, Quantity.FORCE.limits()::contains, force -> force + 1);
        Preset preset = Preset.defaults().with(Preset.SEA, sea);
        WaveField waves = WaveField.forPhysics();
        return Stream.of(Arrays.stream(keys), middles, whole)
                .flatMapToDouble(some -> some)
                .distinct()
                .mapToObj(force -> new SurfaceFolding(force, fraction(waves, preset.with(Preset.FORCE, force))))
                .max(Comparator.comparing(SurfaceFolding::fraction))
                .orElseThrow();
    }

    private static double fraction(WaveField waves, Preset preset) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        waves.setSpectrum(new WaveSpectrum(SeaState.of(preset), Quality.DRAFT));
        waves.setTime(0);
        Vector3d here = new Vector3d();
        Vector3d alongX = new Vector3d();
        Vector3d alongZ = new Vector3d();
        int folded = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double x = FIELD_METRES * Hash.unit(0, i, 0);
            double z = FIELD_METRES * Hash.unit(0, i, 1);
            waves.displacement(x, z, here);
            waves.displacement(x + STEP_METRES, z, alongX).sub(here).add(STEP_METRES, 0, 0);
            waves.displacement(x, z + STEP_METRES, alongZ).sub(here).add(0, 0, STEP_METRES);
            folded += alongX.x * alongZ.z < alongX.z * alongZ.x ? 1 : 0;
        }
        return folded / (double) SAMPLES;
    }
}
