package spindrift.pipeline.photo;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;
import spindrift.simulation.io.image.ArgbImage;

/**
 * Horizontal bands above and below a picture's horizon, whose colours describe its look.
 *
 * @param sky how far they reach above the horizon, as a fraction of the picture's height
 * @param sea how far they reach below it
 */
record ColorBands(double sky, double sea) {
    /** The edges of the bands on each side, as fractions of their reach. Haze is seen only near the horizon. */
    private static final double[] EDGES = {0.02, 0.1, 0.25, 0.55, 1};

    /** This share of the darkest and of the brightest pixels is ignored, and with them a ship or the sun. */
    private static final double TRIMMED = 0.15;

    /** Returns the red, green and blue of each band, from 0 to 1.  */
    double[] measure(ArgbImage picture, PhotoMarks marks) {
        double horizon = marks.horizon();
        DoubleStream.Builder colors = DoubleStream.builder();
        for (double reach : new double[] {-sky, sea}) {
            for (int band = 0; band + 1 < EDGES.length; band++) {
                Range rows = new Pair(horizon + reach * EDGES[band], horizon + reach * EDGES[band + 1]).toRange();
                for (int shift = 16; shift >= 0; shift -= 8) {
                    colors.add(trimmedMean(picture, marks.columns(), rows, shift));
                }
            }
        }
        return colors.build().toArray();
    }

    private static double trimmedMean(ArgbImage picture, Range columns, Range rows, int shift) {
        int[] values = indices(rows, picture.height())
                .flatMap(y -> indices(columns, picture.width()).map(x -> picture.pixels()[y * picture.width() + x]))
                .map(pixel -> (pixel >> shift) & 255)
                .sorted()
                .toArray();
        int trimmed = (int) (TRIMMED * values.length);
        return Arrays.stream(values, trimmed, values.length - trimmed).average().orElseThrow() / 255;
    }

    /** Returns at least one index. */
    private static IntStream indices(Range fractions, int count) {
        int first = (int) Math.min(count - 1, Math.max(0, Math.round(fractions.low() * count)));
        return IntStream.range(first, (int) Math.min(count, Math.max(first + 1, Math.round(fractions.high() * count))));
    }
}
