package spindrift.pipeline.gradients;

import java.awt.Color;
import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;
import spindrift.simulation.math.ShaderMath;

/** A stretch of a GIMP gradient, from one colour to another. */
final class GimpSegment {
    /** Left, middle and right; red, green, blue and alpha at each end; the curve; the colour model. */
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

    /** Red, green, blue and alpha at a place in the whole gradient. */
    double[] at(double place) {
        double part = curved(span.inverseLerp(span.clamp(place)));
        double[] color = IntStream.range(0, 4)
                .mapToDouble(i -> ShaderMath.mix(from[i], to[i], part))
                .toArray();
        if (model != RGB) {
            System.arraycopy(aroundTheWheel(part).channels(), 0, color, 0, 3);
        }
        return color;
    }

    /** The curves are linear, curved, sine, the two spheres, and a step. The first three are halfway at the middle. */
    private double curved(double place) {
        double linear = place <= middle ? 0.5 * place / middle : 0.5 + 0.5 * (place - middle) / (1 - middle);
        return switch (curve) {
            case 1 -> Math.pow(place, Math.log(0.5) / Math.log(middle));
            case 2 -> 0.5 - 0.5 * Math.cos(Math.PI * linear);
            case 3 -> Math.sqrt(1 - (1 - linear) * (1 - linear));
            case 4 -> 1 - Math.sqrt(1 - linear * linear);
            case 5 -> place < middle ? 0 : 1;
            default -> linear;
        };
    }

    private Rgb aroundTheWheel(double part) {
        float[] first = hsb(from);
        float[] second = hsb(to);
        double way = model == HUES_RISING ? 1 : -1;
        double turn = way * (second[0] - first[0]);
        double hue = first[0] + way * part * (turn > 0 ? turn : turn + 1);
        double saturation = ShaderMath.mix(first[1], second[1], part);
        double brightness = ShaderMath.mix(first[2], second[2], part);
        return Rgb.of(Color.HSBtoRGB((float) hue, (float) saturation, (float) brightness));
    }

    private static float[] hsb(double[] channels) {
        Rgb rgb = Rgb.of(channels);
        return Color.RGBtoHSB(rgb.red(), rgb.green(), rgb.blue(), null);
    }
}
