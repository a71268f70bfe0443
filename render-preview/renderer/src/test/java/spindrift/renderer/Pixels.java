package spindrift.renderer;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import spindrift.simulation.io.image.ArgbImage;

/** Measures pictures. */
public final class Pixels {
    private Pixels() {}

    /** Returns red, green and blue from 0 to 255, averaged over the rows between two fractions of the height. */
    public static Vector3d mean(ArgbImage picture, double top, double bottom) {
        Vector3d sum = new Vector3d();
        int[] part = rows(picture, top, bottom);
        for (int pixel : part) {
            sum.add(channels(pixel));
        }
        return sum.div(part.length);
    }

    /** Returns the mean distance in colour between two pictures, over the rows between two fractions of the height. */
    public static double difference(ArgbImage first, ArgbImage second, double top, double bottom) {
        int[] firstPixels = rows(first, top, bottom);
        int[] secondPixels = rows(second, top, bottom);
        return IntStream.range(0, firstPixels.length)
                .mapToDouble(i -> channels(firstPixels[i]).distance(channels(secondPixels[i])))
                .average()
                .orElseThrow();
    }

    static Vector3d at(ArgbImage picture, int x, int y) {
        return channels(picture.pixels()[y * picture.width() + x]);
    }

    static Vector3d channels(int pixel) {
        return new Vector3d((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255);
    }

    private static int[] rows(ArgbImage picture, double top, double bottom) {
        int first = (int) (top * picture.height());
        int end = (int) (bottom * picture.height());
        return Arrays.copyOfRange(picture.pixels(), first * picture.width(), end * picture.width());
    }
}
