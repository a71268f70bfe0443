package spindrift.pipeline.bake;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.SeaSoundKey;
import spindrift.presets.wind.Wind;
import spindrift.simulation.math.ShaderMath;

/** Writes the sea's curves as CSV, sampled finely enough for a game to interpolate the rows linearly. */
final class CurvesCsv {
    private static final int ROWS_PER_FORCE = 20;

    private CurvesCsv() {}

    /** Returns the CSV. If several forces are baked, each gets a column with its blend weight. */
    static String csv(Preset preset, List<Double> baked, int unitsPerMetre) {
        List<Double> blended = baked.size() > 1 ? baked : List.of();
        StringBuilder text = new StringBuilder("force,height,surfaceScale,choppiness,foamDecay,foamAmount,windSpeed");
        blended.forEach(force -> text.append(',').append(Manifest.weightColumn(force)));
        SeaSound sound = preset.get(Preset.WIND).get(Wind.SEA_SOUND);
        List<Parameter<SeaSoundKey, Double>> soundChannels =
                sound.get(SeaSound.ON) ? List.of(SeaSoundKey.LEVEL, SeaSoundKey.ROUGH) : List.of();
        text.append(soundChannels.isEmpty() ? "\n" : ",seaSoundDb,seaSoundRough\n");
        DoubleStream even =
                IntStream.rangeClosed(0, 12 * ROWS_PER_FORCE).mapToDouble(row -> row / (double) ROWS_PER_FORCE);
        DoubleStream.concat(even, baked.stream().mapToDouble(force -> force))
                .sorted()
                .distinct()
                .forEach(force -> {
                    Preset atForce = preset.with(Preset.FORCE, force);
                    SeaKey key = atForce.seaState();
                    DoubleStream values = DoubleStream.of(
                            force,
                            unitsPerMetre * atForce.waveHeight(),
                            unitsPerMetre * key.get(SeaKey.SURFACE_SCALE),
                            key.get(SeaKey.CHOPPINESS),
                            key.get(SeaKey.FOAM_DECAY),
                            key.get(SeaKey.FOAM_AMOUNT),
                            unitsPerMetre * Beaufort.windSpeed(force));
                    text.append(BakeNumbers.row(Stream.of(
                                    values,
                                    Arrays.stream(weights(preset, blended, force)),
                                    soundChannels.stream().mapToDouble(SeaSound.KEYS.at(sound, force)::get))
                            .flatMapToDouble(some -> some)));
                });
        return text.toString();
    }

    /**
     * Returns weights that keep the wave height. Uncorrelated seas add by variance, so a linear cross-fade would lose
     * height.
     */
    private static double[] weights(Preset preset, List<Double> keys, double force) {
        double[] weights = new double[keys.size()];
        int above = (int) keys.stream().filter(key -> key <= force).count();
        if (keys.isEmpty()) {
            return weights;
        }
        if (above == 0 || above == keys.size()) {
            weights[Math.max(0, above - 1)] = 1;
            return weights;
        }
        Range forces = new Range(keys.get(above - 1), keys.get(above));
        Range variances = new Range(variance(preset, forces.low()), variance(preset, forces.high()));
        double fraction = Math.abs(variances.length()) < 1e-9
                ? forces.inverseLerp(force)
                : variances.inverseLerp(variance(preset, force));
        fraction = ShaderMath.saturate(fraction);
        weights[above - 1] = Math.sqrt(1 - fraction);
        weights[above] = Math.sqrt(fraction);
        return weights;
    }

    private static double variance(Preset preset, double force) {
        return Math.pow(preset.with(Preset.FORCE, force).waveHeight(), 2);
    }
}
