package spindrift.preview.asset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Span;
import spindrift.preview.noise.Smooth;

/** A GIMP {@code .ggr} gradient. */
final class GimpGradient {
    static final String MARK = "GIMP Gradient";

    /** Left, middle and right; red, green, blue and alpha at each end; the curve; the colour model. */
    private static final int NUMBERS = 13;

    private final List<double[]> segments = new ArrayList<>();

    GimpGradient(List<String> lines) throws AssetException {
        int first = lines.size() > 1 && lines.get(1).startsWith("Name:") ? 3 : 2;
        for (int i = first; i < lines.size(); i++) {
            double[] numbers = Pattern.compile("\\s+")
                    .splitAsStream(lines.get(i).strip())
                    .mapToDouble(cell -> NumberText.parse(cell).orElse(Double.NaN))
                    .toArray();
            if (!lines.get(i).isBlank()) {
                if (numbers.length < NUMBERS || Arrays.stream(numbers).anyMatch(Double::isNaN)) {
                    throw new AssetException("line " + (i + 1) + " is not a segment of " + NUMBERS + " numbers");
                }
                segments.add(numbers);
            }
        }
        if (segments.isEmpty() || !lines.get(first - 1).strip().equals(String.valueOf(segments.size()))) {
            throw new AssetException(
                    "it does not have the segments that line " + first + " promises. It may have been cut short");
        }
    }

    /** Red, green, blue and alpha at a place from 0 to 1. */
    double[] at(double place) {
        double[] segment = segments.stream()
                .filter(each -> place <= each[2])
                .findFirst()
                .orElse(segments.get(segments.size() - 1));
        Span span = new Span(segment[0], segment[2] + 1e-12);
        double part = curve(
                (int) segment[11],
                span.fractionOf(span.clamp(place)),
                new Span(1e-6, 1 - 1e-6).clamp(span.fractionOf(segment[1])));
        double[] color = IntStream.range(0, 4)
                .mapToDouble(i -> Smooth.mix(segment[3 + i], segment[7 + i], part))
                .toArray();
        if (segment[12] != 0) {
            aroundTheWheel(segment, part, color);
        }
        return color;
    }

    /** Linear, curved, sine, the two spheres, and a step; {@code middle} is where the first three are halfway. */
    private static double curve(int kind, double place, double middle) {
        double linear = place <= middle ? 0.5 * place / middle : 0.5 + 0.5 * (place - middle) / (1 - middle);
        return switch (kind) {
            case 1 -> Math.pow(place, Math.log(0.5) / Math.log(middle));
            case 2 -> 0.5 - 0.5 * Math.cos(Math.PI * linear);
            case 3 -> Math.sqrt(1 - (1 - linear) * (1 - linear));
            case 4 -> 1 - Math.sqrt(1 - linear * linear);
            case 5 -> place < middle ? 0 : 1;
            default -> linear;
        };
    }

    /** Model 1 goes up through the hues, and 2 down. */
    private static void aroundTheWheel(double[] segment, double part, double[] color) {
        float[] from = hsb(Arrays.copyOfRange(segment, 3, 6));
        float[] to = hsb(Arrays.copyOfRange(segment, 7, 10));
        double way = segment[12] == 1 ? 1 : -1;
        double turn = way * (to[0] - from[0]);
        double hue = from[0] + way * part * (turn > 0 ? turn : turn + 1);
        int packed = java.awt.Color.HSBtoRGB(
                (float) hue, (float) Smooth.mix(from[1], to[1], part), (float) Smooth.mix(from[2], to[2], part));
        System.arraycopy(Rgb.of(packed).channels(), 0, color, 0, 3);
    }

    private static float[] hsb(double[] channels) {
        Rgb rgb = Rgb.of(channels);
        return java.awt.Color.RGBtoHSB(rgb.red(), rgb.green(), rgb.blue(), null);
    }
}
