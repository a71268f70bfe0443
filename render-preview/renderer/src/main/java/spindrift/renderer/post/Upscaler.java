package spindrift.renderer.post;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import spindrift.simulation.io.image.ArgbImage;

/** Upscales a picture bilinearly on the CPU. A software driver takes five times as long, and has more to read back. */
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
                    .map(x -> sourcePosition(x, large.width(), width))
                    .toArray();
        }
        source.accept(small);
        int stretched = -1;
        stretchRow(0, width, lower);
        for (int y = 0; y < large.height(); y++) {
            int position = sourcePosition(y, large.height(), height);
            while (stretched < position >> 8) {
                int[] spare = upper;
                upper = lower;
                lower = spare;
                stretchRow(Math.min(height - 1, ++stretched + 1), width, lower);
            }
            mixRows(upper, lower, position & 255, mixed);
            System.arraycopy(mixed, 0, large.pixels(), y * large.width(), large.width());
        }
    }

    /** Returns the position of a pixel's centre in the small picture, in 256ths of a pixel. */
    private static int sourcePosition(int pixel, int largeSide, int smallSide) {
        return Math.max(0, (int) ((pixel + 0.5f) * (256f * smallSide / largeSide)) - 128);
    }

    private void stretchRow(int row, int width, int[] wide) {
        for (int x = 0; x < wide.length; x++) {
            int position = columns[x];
            int left = position >> 8;
            wide[x] =
                    mix(small[row * width + left], small[row * width + Math.min(width - 1, left + 1)], position & 255);
        }
    }

    /** The JIT vectorises this only while all three are indexed alike. */
    private static void mixRows(int[] upper, int[] lower, int weight, int[] mixed) {
        for (int x = 0; x < upper.length; x++) {
            mixed[x] = mix(upper[x], lower[x], weight);
        }
    }

    private static int mix(int first, int second, int weight) {
        int redAndBlue = (first & RED_AND_BLUE) * (256 - weight) + (second & RED_AND_BLUE) * weight;
        int green = (first & GREEN) * (256 - weight) + (second & GREEN) * weight;
        return OPAQUE | ((redAndBlue >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN);
    }
}
