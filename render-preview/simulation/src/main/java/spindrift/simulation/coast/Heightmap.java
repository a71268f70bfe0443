package spindrift.simulation.coast;

import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import spindrift.presets.form.Range;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;

/** The shape of the land, from 0 (black) to 1 (white), before it is given a size. Samples lie on its corners. */
public final class Heightmap {
    private static final ImageLimits LIMITS = new ImageLimits(2049, 1);

    /** The minimum and maximum are kept for square blocks of this many samples a side. */
    private static final int BLOCK = 16;

    private final FloatGrid samples;
    private final double aspect;
    private final FloatGrid blockMinima;
    private final FloatGrid blockMaxima;

    public Heightmap(FloatGrid samples, double aspect) {
        this.samples = samples;
        this.aspect = aspect;
        blockMinima = blocks(Math::min);
        blockMaxima = blocks(Math::max);
    }

    /** Reads a file. {@code rawWidth} is the width of a RAW file, or 0 if that is square. */
    public static Heightmap read(String reference, int rawWidth) throws AssetException {
        boolean raw = reference.toLowerCase(Locale.ROOT).matches(".*\\.(raw|r16)");
        FloatImage image = raw ? ImageFiles.readRaw(reference, rawWidth, LIMITS) : ImageFiles.read(reference, LIMITS);
        FloatGrid read = image.channel(0);
        // Survey data marks missing samples with NaN or a huge number.
        FloatGrid finite = FloatGrid.of(
                read.columns(), read.rows(), (x, y) -> Math.abs(read.get(x, y)) < 1e5 ? read.get(x, y) : 0);
        double aspect = Math.max(1, image.width() - 1.0) / Math.max(1, image.height() - 1);
        return new Heightmap(image.step() > 1e-3 ? withoutTerraces(finite, image.step()) : finite, aspect);
    }

    /** Smooths the steps of an 8-bit image, but moves no sample by more than its rounding could have. */
    private static FloatGrid withoutTerraces(FloatGrid stepped, double step) {
        FloatGrid smooth = stepped.blurred(2);
        Range rounding = new Range(-step / 2, step / 2);
        return FloatGrid.of(
                stepped.columns(),
                stepped.rows(),
                (x, y) -> stepped.get(x, y) + rounding.clamp(smooth.get(x, y) - stepped.get(x, y)));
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
