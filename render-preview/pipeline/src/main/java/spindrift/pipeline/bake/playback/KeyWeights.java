package spindrift.pipeline.bake.playback;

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
import spindrift.pipeline.csv.CsvTable;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Range;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.math.ShaderMath;

/** The weight of each baked force at any force, as a game reads it from {@code curves.csv}. */
final class KeyWeights {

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
            try {
                weights.parse(
                        CsvTable.rows(file).stream().map(CsvTable.Row::cells).toList());
            } catch (PresetException e) {
                throw new AssetException(String.valueOf(e.getMessage()), e);
            } catch (AssetException e) {
                throw new AssetException(file + ": " + e.getMessage(), e);
            }
        }
        return weights;
    }

    private void parse(List<List<String>> lines) throws AssetException {
        List<String> header = lines.isEmpty() ? List.of() : lines.get(0);
        int[] columns = new int[keys.size()];
        for (int key = 0; key < columns.length; key++) {
            String title = Manifest.weightColumn(keys.get(key));
            columns[key] = header.indexOf(title);
            if (columns[key] < 0) {
                throw new AssetException("it has no column " + title);
            }
        }
        for (int line = 1; line < lines.size(); line++) {
            List<String> cells = lines.get(line);
            if (cells.stream().allMatch(String::isEmpty)) {
                continue;
            }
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
