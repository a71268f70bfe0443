package spindrift.pipeline.gradients;

import java.awt.Color;
import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.simulation.math.ShaderMath;

/** One segment of a GIMP gradient, from one colour to another. */
final class GimpSegment {
    /**
     * A segment's line has its left, middle and right positions, RGBA at each end, the curve type and the colour model.
     */
    static final int NUMBERS = 13;

    private static final int RGB = 0;
    private static final int HUES_RISING = 1;

    private final Range span;
    private final double middle;
    private final double[] from;
    private final double[] to;
    private final int curve;
    private final int model;

    GimpSegment(double[] numbers) {
        span = new Range(numbers[0], numbers[2] + 1e-12);
        middle = new Range(1e-6, 1 - 1e-6).clamp(span.inverseLerp(numbers[1]));
        from = Arrays.copyOfRange(numbers, 3, 7);
        to = Arrays.copyOfRange(numbers, 7, 11);
        curve = (int) numbers[11];
        model = (int) numbers[12];
    }

    double end() {
        return span.high();
    }

    /** Returns red, green, blue and alpha at a position in the whole gradient. */
    double[] at(double position) {
        double fraction = applyCurve(span.inverseLerp(span.clamp(position)));
        double[] color = IntStream.range(0, 4)
                .mapToDouble(i -> ShaderMath.mix(from[i], to[i], fraction))
                .toArray();
        if (model != RGB) {
            System.arraycopy(interpolateHsb(fraction).channels(), 0, color, 0, 3);
        }
        return color;
    }

    /**
     * Applies the curve: linear, curved, sine, one of two spherical ones, or a step. The first three are 0.5 at the
     * middle.
     */
    private double applyCurve(double position) {
        double linear = position <= middle ? 0.5 * position / middle : 0.5 + 0.5 * (position - middle) / (1 - middle);
        return switch (curve) {
            case 1 -> Math.pow(position, Math.log(0.5) / Math.log(middle));
            case 2 -> 0.5 - 0.5 * Math.cos(Math.PI * linear);
            case 3 -> Math.sqrt(1 - (1 - linear) * (1 - linear));
            case 4 -> 1 - Math.sqrt(1 - linear * linear);
            case 5 -> position < middle ? 0 : 1;
            default -> linear;
        };
    }

    private Rgb interpolateHsb(double fraction) {
        float[] first = hsb(from);
        float[] second = hsb(to);
        double direction = model == HUES_RISING ? 1 : -1;
        double turn = direction * (second[0] - first[0]);
        double hue = first[0] + direction * fraction * (turn > 0 ? turn : turn + 1);
        double saturation = ShaderMath.mix(first[1], second[1], fraction);
        double brightness = ShaderMath.mix(first[2], second[2], fraction);
        return Rgb.of(Color.HSBtoRGB((float) hue, (float) saturation, (float) brightness));
    }

    private static float[] hsb(double[] channels) {
        Rgb rgb = Rgb.of(channels);
        return Color.RGBtoHSB(rgb.red(), rgb.green(), rgb.blue(), null);
    }
}
