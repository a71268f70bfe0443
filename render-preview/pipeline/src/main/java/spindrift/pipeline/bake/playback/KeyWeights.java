package spindrift.pipeline.bake.playback;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Range;
import spindrift.presets.io.TextEncoding;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.math.ShaderMath;

/** The weight of each baked force at any force, as a game reads it from {@code curves.csv}. */
final class KeyWeights {
    private static final long MAX_MEBIBYTES = 8;

    private final List<Double> keys;

    /** The keys' weights by force. It is empty if only one key plays at a time. */
    private final NavigableMap<Double, double[]> rows = new TreeMap<>();

    private KeyWeights(List<Double> keys) {
        this.keys = keys;
    }

    /** Reads the weights of some baked forces. If the file is missing, the nearest of them plays alone. */
    static KeyWeights read(Path file, List<Double> keys) throws AssetException {
        KeyWeights weights = new KeyWeights(keys);
        if (keys.size() > 1 && Files.exists(file)) {
            try (BufferedReader text = new BufferedReader(
                    TextEncoding.reader(Files.newInputStream(AssetFile.check(file.toString(), MAX_MEBIBYTES))))) {
                weights.parse(text.lines().toList());
            } catch (IOException | UncheckedIOException | AssetException e) {
                throw new AssetException(file + ": " + e.getMessage(), e);
            }
        }
        return weights;
    }

    private void parse(List<String> lines) throws AssetException {
        List<String> header = lines.isEmpty() ? List.of() : cells(lines.get(0));
        int[] columns = new int[keys.size()];
        for (int key = 0; key < columns.length; key++) {
            String title = Manifest.weightColumn(keys.get(key));
            columns[key] = header.indexOf(title);
            if (columns[key] < 0) {
                throw new AssetException("it has no column " + title);
            }
        }
        for (int line = 1; line < lines.size(); line++) {
            if (lines.get(line).isBlank()) {
                continue;
            }
            List<String> cells = cells(lines.get(line));
            double force = number(cells, 0);
            double[] weights = Arrays.stream(columns)
                    .mapToDouble(column -> number(cells, column))
                    .toArray();
            boolean valid = Double.isFinite(force)
                    && Arrays.stream(weights).allMatch(weight -> weight >= 0 && weight <= 1)
                    && Arrays.stream(weights).sum() > 0;
            if (!valid) {
                throw new AssetException(
                        "line " + (line + 1) + " must have a force, and weights from 0 to 1 that are not all 0");
            }
            rows.put(force, weights);
        }
    }

    private static List<String> cells(String line) {
        return List.of(line.split(",", -1));
    }

    /** Returns NaN if the cell is missing or is not a number. */
    private static double number(List<String> cells, int column) {
        return column < cells.size() ? NumberText.parse(cells.get(column)).orElse(Double.NaN) : Double.NaN;
    }

    /** Returns each key's weight at a force. Rows are interpolated linearly, and clamped at the ends. */
    double[] at(double force) {
        double[] weights = new double[keys.size()];
        if (rows.isEmpty()) {
            weights[keys.indexOf(Collections.min(keys, Comparator.comparingDouble(key -> Math.abs(key - force))))] = 1;
            return weights;
        }
        Map.Entry<Double, double[]> below = Objects.requireNonNullElse(rows.floorEntry(force), rows.firstEntry());
        Map.Entry<Double, double[]> above = Objects.requireNonNullElse(rows.higherEntry(force), below);
        Range between = new Range(below.getKey(), above.getKey());
        double fraction = between.length() > 0 ? between.inverseLerp(force) : 0;
        Arrays.setAll(weights, key -> ShaderMath.mix(below.getValue()[key], above.getValue()[key], fraction));
        return weights;
    }
}
