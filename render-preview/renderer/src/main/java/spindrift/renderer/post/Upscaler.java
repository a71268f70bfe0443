package spindrift.renderer.post;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import spindrift.simulation.io.image.ArgbImage;

/** Stretches a picture linearly. A software driver takes five times as long, and there is more to read back after. */
final class Upscaler {
    private static final int RED_AND_BLUE = 0x00ff00ff;
    private static final int GREEN = 0x0000ff00;
    private static final int OPAQUE = 0xff000000;

    private int[] small = {};
    private int[] upper = {};
    private int[] lower = {};
    private int[] mixed = {};
    private int[] columns = {};

    /** {@code source} fills an array with the small picture. */
    void upscale(int width, int height, Consumer<int[]> source, ArgbImage large) {
        if (small.length != width * height || upper.length != large.width()) {
            small = new int[width * height];
            upper = new int[large.width()];
            lower = new int[large.width()];
            mixed = new int[large.width()];
            columns = IntStream.range(0, large.width())
                    .map(x -> placeOf(x, large.width(), width))
                    .toArray();
        }
        source.accept(small);
        int stretched = -1;
        stretchRow(0, width, lower);
        for (int y = 0; y < large.height(); y++) {
            int place = placeOf(y, large.height(), height);
            while (stretched < place >> 8) {
                int[] spare = upper;
                upper = lower;
                lower = spare;
                stretchRow(Math.min(height - 1, ++stretched + 1), width, lower);
            }
            mixRows(upper, lower, place & 255, mixed);
            System.arraycopy(mixed, 0, large.pixels(), y * large.width(), large.width());
        }
    }

    /** Where a pixel's centre lies among the small picture's, in 256ths. */
    private static int placeOf(int pixel, int largeSide, int smallSide) {
        return Math.max(0, (int) ((pixel + 0.5f) * (256f * smallSide / largeSide)) - 128);
    }

    private void stretchRow(int row, int width, int[] wide) {
        for (int x = 0; x < wide.length; x++) {
            int place = columns[x];
            int left = place >> 8;
            wide[x] = mix(small[row * width + left], small[row * width + Math.min(width - 1, left + 1)], place & 255);
        }
    }

    /** The JIT vectorises this only while all three are indexed alike. */
    private static void mixRows(int[] upper, int[] lower, int part, int[] mixed) {
        for (int x = 0; x < upper.length; x++) {
            mixed[x] = mix(upper[x], lower[x], part);
        }
    }

    private static int mix(int first, int second, int part) {
        int redAndBlue = (first & RED_AND_BLUE) * (256 - part) + (second & RED_AND_BLUE) * part;
        int green = (first & GREEN) * (256 - part) + (second & GREEN) * part;
        return OPAQUE | ((redAndBlue >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN);
    }
}
