package spindrift.simulation.coast;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import spindrift.presets.form.Range;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;

/** The shape of the land, from 0 (black) to 1 (white), before it is given a size. Samples lie on its corners. */
public final class Heightmap {

    /** The minimum and maximum are kept for square blocks of this many samples a side. */
    private static final int BLOCK = 16;

    private final FloatGrid samples;
    private final double aspect;
    private final HeightmapLevels levels;
    private final Optional<String> noiseCauses;
    private final FloatGrid blockMinima;
    private final FloatGrid blockMaxima;

    public Heightmap(FloatGrid samples, double aspect) {
        this(samples, aspect, HeightmapLevels.UNIT, Optional.empty());
    }

    Heightmap(FloatGrid samples, double aspect, HeightmapLevels levels, Optional<String> noiseCauses) {
        this.levels = levels;
        this.noiseCauses = noiseCauses;
        this.samples = samples;
        this.aspect = aspect;
        blockMinima = blocks(Math::min);
        blockMaxima = blocks(Math::max);
    }

    public HeightmapLevels levels() {
        return levels;
    }

    /** Returns the likely causes, if it looks like noise and not like land. */
    public Optional<String> noiseCauses() {
        return noiseCauses;
    }

    public FloatGrid samples() {
        return samples;
    }

    /** Returns the width divided by the depth. */
    double aspect() {
        return aspect;
    }

    /** Returns the value at texture coordinates from (0, 0) to (1, 1). */
    double at(double u, double v) {
        return samples.at(u * (samples.columns() - 1), v * (samples.rows() - 1));
    }

    /** Returns bounds on the values in a rectangle. */
    Range bounds(Range us, Range vs) {
        double low = Double.MAX_VALUE;
        double high = -Double.MAX_VALUE;
        for (int y = block(vs.low(), samples.rows()); y <= block(vs.high(), samples.rows()); y++) {
            for (int x = block(us.low(), samples.columns()); x <= block(us.high(), samples.columns()); x++) {
                low = Math.min(low, blockMinima.get(x, y));
                high = Math.max(high, blockMaxima.get(x, y));
            }
        }
        return new Range(low, high);
    }

    private static int block(double position, int count) {
        return (int) (ShaderMath.saturate(position) * (count - 1) / BLOCK);
    }

    private FloatGrid blocks(DoubleBinaryOperator pick) {
        return FloatGrid.of(block(1, samples.columns()) + 1, block(1, samples.rows()) + 1, (column, row) -> {
            double picked = samples.get(column * BLOCK, row * BLOCK);
            for (int y = row * BLOCK; y <= (row + 1) * BLOCK; y++) {
                for (int x = column * BLOCK; x <= (column + 1) * BLOCK; x++) {
                    picked = pick.applyAsDouble(picked, samples.get(x, y));
                }
            }
            return picked;
        });
    }
}
