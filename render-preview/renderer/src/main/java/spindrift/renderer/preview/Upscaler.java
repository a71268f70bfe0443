package spindrift.renderer.preview;

import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.simulation.io.image.ArgbImage;

/** Upscales a picture bilinearly on the CPU. A software driver takes five times as long, and has more to read back. */
public final class Upscaler {
    private static final int RED_AND_BLUE = 0x00ff00ff;
    private static final int GREEN = 0x0000ff00;
    private static final int OPAQUE = 0xff000000;

    private final ArgbImage small;
    private final ArgbImage large;

    /** For each column of the large picture, the column to its left in the small one, and the next one's weight. */
    private final int[] columns;

    private final int[] columnWeights;
    private final int[] rowWeights;
    private final int[] left;
    private final int[] right;
    private final int[] mixed;
    private int[] upper;
    private int[] lower;

    public Upscaler(ArgbImage small, ArgbImage large) {
        this.small = small;
        this.large = large;
        int width = large.width();
        int[] positions = IntStream.range(0, width)
                .map(x -> sourcePosition(x, width, small.width()))
                .toArray();
        columns = Arrays.stream(positions).map(position -> position >> 8).toArray();
        columnWeights = Arrays.stream(positions).map(position -> position & 255).toArray();
        rowWeights = new int[width];
        left = new int[width];
        right = new int[width];
        mixed = new int[width];
        upper = new int[width];
        lower = new int[width];
    }

    /** Fills the large picture from what the small one now shows. */
    public void run() {
        int stretched = -1;
        stretchRow(0, lower);
        for (int y = 0; y < large.height(); y++) {
            int position = sourcePosition(y, large.height(), small.height());
            while (stretched < position >> 8) {
                int[] spare = upper;
                upper = lower;
                lower = spare;
                stretchRow(Math.min(small.height() - 1, ++stretched + 1), lower);
            }
            Arrays.fill(rowWeights, position & 255);
            mix(upper, lower, rowWeights, mixed);
            System.arraycopy(mixed, 0, large.pixels(), y * large.width(), large.width());
        }
    }

    /** Returns the position of a pixel's centre in the small picture, in 256ths of a pixel. */
    private static int sourcePosition(int pixel, int largeSide, int smallSide) {
        return Math.max(0, (int) ((pixel + 0.5f) * (256f * smallSide / largeSide)) - 128);
    }

    private void stretchRow(int row, int[] wide) {
        int[] pixels = small.pixels();
        int first = row * small.width();
        int last = first + small.width() - 1;
        for (int x = 0; x < wide.length; x++) {
            int at = first + columns[x];
            left[x] = pixels[at];
            right[x] = pixels[at < last ? at + 1 : at];
        }
        mix(left, right, columnWeights, wide);
    }

    /** The JIT vectorises this only while all four are indexed alike. */
    private static void mix(int[] first, int[] second, int[] weights, int[] result) {
        for (int x = 0; x < result.length; x++) {
            int weight = weights[x];
            int redAndBlue = (first[x] & RED_AND_BLUE) * (256 - weight) + (second[x] & RED_AND_BLUE) * weight;
            int green = (first[x] & GREEN) * (256 - weight) + (second[x] & GREEN) * weight;
            result[x] = OPAQUE | ((redAndBlue >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN);
        }
    }
}
