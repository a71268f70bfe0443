package spindrift.simulation.sea.surf;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector4d;
import spindrift.presets.curve.Curve;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;

/**
 * The cross-section of a wave, from a sine through a leaning crest and a lip to a bore. It is a table, which shaders and
 * engines read too. Its columns are the phase: the fraction of a period since the crest passed. Its rows are the stage:
 * the wave's unbroken height over the height at which it breaks.
 */
final class BreakerProfile {
    static final int COLUMNS = 128;
    static final int ROWS = 33;
    static final double MAX_STAGE = 2;

    private static final double[] STAGES = {0, 0.4, 0.8, 1.05, 1.5, MAX_STAGE};

    /** The fraction of the wavelength from the trough up to the crest. */
    private static final Curve FRONT = Curve.pchip(STAGES, new double[] {0.5, 0.36, 0.16, 0.075, 0.06, 0.06});

    /** The power that narrows the crest and flattens the trough. */
    private static final Curve PEAKEDNESS = Curve.pchip(STAGES, new double[] {1, 1.5, 3, 4.5, 3, 1.6});

    /** How far the crest is thrown forward, in wave heights. */
    private static final Curve THROW = Curve.pchip(STAGES, new double[] {0, 0.05, 0.45, 1.5, 0.6, 0.3});

    /** The periods in which the foam behind a crest fades. */
    private static final Curve TRAIL = Curve.pchip(STAGES, new double[] {0.02, 0.02, 0.02, 0.04, 0.16, 0.22});

    /** The height around the mean level and the forward throw, both in wave heights; the foam; and the swash. */
    static final List<FloatGrid> CHANNELS = Stream.<DoubleBinaryOperator>of(
                    (phase, stage) -> rise(phase, stage) - meanRise(stage),
                    (phase, stage) -> THROW.at(stage) * Math.pow(rise(phase, stage), 2),
                    BreakerProfile::foam,
                    (phase, stage) -> swash(phase))
            .map(BreakerProfile::tabulate)
            .toList();

    private BreakerProfile() {}

    /** Other threads cannot help while this class is being initialised, so this does not use {@link FloatGrid#of}. */
    private static FloatGrid tabulate(DoubleBinaryOperator channel) {
        FloatGrid table = new FloatGrid(COLUMNS, ROWS);
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                table.set(column, row, channel.applyAsDouble(column / (COLUMNS - 1.0), MAX_STAGE * row / (ROWS - 1)));
            }
        }
        return table;
    }

    /** Returns the four {@link #CHANNELS}. */
    static Vector4d at(double phase, double stage, Vector4d dest) {
        for (int i = 0; i < CHANNELS.size(); i++) {
            dest.setComponent(i, CHANNELS.get(i).at(phase * (COLUMNS - 1), stage / MAX_STAGE * (ROWS - 1)));
        }
        return dest;
    }

    /** Returns 0 in the trough and 1 on the crest. */
    private static double rise(double phase, double stage) {
        double front = FRONT.at(stage);
        boolean onFront = phase > 1 - front;
        double fromCrest = onFront ? (1 - phase) / front : phase / (1 - front);
        double peakedness = onFront ? Math.sqrt(PEAKEDNESS.at(stage)) : PEAKEDNESS.at(stage);
        return Math.pow(0.5 + 0.5 * Math.cos(Math.PI * fromCrest), peakedness);
    }

    private static double meanRise(double stage) {
        int points = 48;
        return IntStream.range(0, points)
                        .mapToDouble(i -> rise(i / (double) points, stage))
                        .sum()
                / points;
    }

    /** Foam starts on the crest, spills down the front, and trails behind as lace that lasts until the next wave. An old bore has less. */
    private static double foam(double phase, double stage) {
        double lace = 0.2 * ShaderMath.smoothstep(0.85, 1.6, stage) * (1 - 0.5 * phase);
        double spilled = FRONT.at(stage) * ShaderMath.smoothstep(0.85, 1.4, stage) + 1.0 / COLUMNS;
        double onFront = ShaderMath.smoothstep(1.2 * spilled, 0.6 * spilled, 1 - phase);
        double fresh = ShaderMath.smoothstep(0.95, 1.15, stage) * Math.max(onFront, Math.exp(-phase / TRAIL.at(stage)));
        double spent = 1 - 0.3 * ShaderMath.smoothstep(1.3, MAX_STAGE, stage);
        return lace + (1 - lace) * fresh * spent;
    }

    /** The water rushes up the shore as the bore arrives, and drains slowly. Returns 0 to 1. */
    private static double swash(double phase) {
        double sinceFoot = (phase + 0.06) % 1;
        return ShaderMath.smoothstep(0, 0.2, sinceFoot) * ShaderMath.smoothstep(1, 0.22, sinceFoot);
    }
}
