package spindrift.pipeline.engine.pack;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Quantity;
import spindrift.presets.track.KeyableSetting;
import spindrift.renderer.gl.Uniforms;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Numbers and small images along one axis, such as the force. An engine interpolates linearly between the rows.
 *
 * <p>A row takes what the renderer would give a shader, so the two cannot differ. The uniform {@code cascades[2].slopeRange}
 * becomes element 2 of the column {@code cascades_slopeRange}.
 */
final class Table {
    private static final Pattern INDEX = Pattern.compile("\\[(\\d+)]");
    private static final int DIGITS = 7;

    private final SortedMap<Double, Row> rows = new TreeMap<>();

    private record Cell(String type, boolean array, SortedMap<Integer, List<Double>> elements) {
        List<Double> values() {
            return elements.values().stream().flatMap(List::stream).toList();
        }
    }

    /** Every row of a table must be given the same names. */
    static final class Row implements Uniforms {
        private final Map<String, Cell> cells = new LinkedHashMap<>();
        private final Map<String, RawImage> images = new LinkedHashMap<>();

        @Override
        public boolean includes(String file) {
            return true;
        }

        @Override
        public void setInt(String name, int value) {
            put(name, "int", value);
        }

        @Override
        public void set(String name, double value) {
            put(name, "float", value);
        }

        @Override
        public void set(String name, double x, double y) {
            put(name, "vec2", x, y);
        }

        @Override
        public void set(String name, Vector3dc value) {
            put(name, "vec3", value.x(), value.y(), value.z());
        }

        @Override
        public void allowUnset(String... names) {}

        void set(String name, RawImage image) {
            images.put(name, image);
        }

        private void put(String name, String type, double... values) {
            Matcher index = INDEX.matcher(name);
            boolean array = index.find();
            int element = array ? Integer.parseInt(index.group(1)) : 0;
            String column = index.replaceAll("").replace('.', '_');
            cells.computeIfAbsent(column, unused -> new Cell(type, array, new TreeMap<>()))
                    .elements
                    .put(
                            element,
                            Arrays.stream(values)
                                    .mapToObj(value -> Decimals.significant(value, DIGITS))
                                    .toList());
        }
    }

    /** Returns rising forces from 0 to 12: evenly spaced ones, and those of every key in some presets. */
    static double[] forces(int rowsPerForce, Preset... presets) {
        DoubleStream even = IntStream.rangeClosed(
                        0, rowsPerForce * (int) Quantity.FORCE.limits().high())
                .mapToDouble(row -> row / (double) rowsPerForce);
        DoubleStream keyed = Arrays.stream(presets)
                .flatMap(preset -> KeyableSetting.keyedIn(preset).stream())
                .flatMap(setting -> setting.track().stream())
                .flatMapToDouble(track -> Arrays.stream(track.forces()));
        return DoubleStream.concat(even, keyed).sorted().distinct().toArray();
    }

    Row row(double position) {
        return rows.computeIfAbsent(position, unused -> new Row());
    }

    /** Adds this table to a part's JSON. A column that is the same in every row is written once. */
    void addTo(PackagePart part, String name) {
        ObjectNode table = part.json().putObject(name);
        rows.keySet().forEach(table.putArray("axis")::add);
        ObjectNode columns = table.putObject("columns");
        Row first = rows.get(rows.firstKey());
        Objects.requireNonNull(first).cells.forEach((column, cell) -> {
            ArrayNode values = columns.putObject(column)
                    .put("type", cell.type)
                    .put("array", cell.array)
                    .put("size", cell.values().size())
                    .putArray("values");
            onceIfConstant(
                            row -> Objects.requireNonNull(row.cells.get(column), column)
                                    .values(),
                            List::equals)
                    .forEach(inRow -> inRow.forEach(values::add));
        });
        ObjectNode images = table.putObject("images");
        for (String image : first.images.keySet()) {
            List<RawImage> frames = onceIfConstant(
                    row -> Objects.requireNonNull(row.images.get(image), image),
                    (a, b) -> Arrays.equals(a.bytes(), b.bytes()));
            images.set(image, part.addImages(name + "-" + image, frames));
        }
    }

    private <T> List<T> onceIfConstant(Function<Row, T> value, BiPredicate<T, T> equal) {
        List<T> all = rows.values().stream().map(value).toList();
        return all.stream().allMatch(each -> equal.test(each, all.get(0))) ? all.subList(0, 1) : all;
    }
}
