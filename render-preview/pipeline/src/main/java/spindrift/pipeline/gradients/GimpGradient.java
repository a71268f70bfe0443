package spindrift.pipeline.gradients;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import spindrift.presets.form.NumberText;
import spindrift.simulation.io.AssetException;

/** A GIMP {@code .ggr} gradient. */
final class GimpGradient {
    static final String HEADER = "GIMP Gradient";

    private final List<GimpSegment> segments = new ArrayList<>();

    GimpGradient(List<String> lines) throws AssetException {
        int first = lines.size() > 1 && lines.get(1).startsWith("Name:") ? 3 : 2;
        for (int i = first; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                segments.add(segment(lines.get(i), i + 1));
            }
        }
        if (segments.isEmpty() || !lines.get(first - 1).strip().equals(String.valueOf(segments.size()))) {
            throw new AssetException(
                    "its number of segments differs from the count on line " + first + ". It may be truncated");
        }
    }

    private static GimpSegment segment(String text, int line) throws AssetException {
        double[] numbers = Pattern.compile("\\s+")
                .splitAsStream(text.strip())
                .mapToDouble(cell -> NumberText.parse(cell).orElse(Double.NaN))
                .toArray();
        if (numbers.length < GimpSegment.NUMBERS || Arrays.stream(numbers).anyMatch(Double::isNaN)) {
            throw new AssetException("line " + line + " is not a segment of " + GimpSegment.NUMBERS + " numbers");
        }
        return new GimpSegment(numbers);
    }

    /** Returns red, green, blue and alpha at a position from 0 to 1. */
    double[] at(double position) {
        return segments.stream()
                .filter(segment -> position <= segment.end())
                .findFirst()
                .orElse(segments.get(segments.size() - 1))
                .at(position);
    }
}
