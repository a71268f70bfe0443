package spindrift.presets.coast;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A list of {@link SettledPiece}s. Each is written as one row, because there may be thousands. */
public record SettledPiecesType(int maxSize) implements ValueType<List<SettledPiece>> {
    private static final String ROW = "[kind, variant, length, x, height, z, qx, qy, qz, qw]";
    private static final EnumType<PieceKind> KIND = new EnumType<>(PieceKind.class);
    private static final Quantity VARIANT =
            Quantity.of("", 0, SettledPiece.VARIANTS - 1, 1).wholeNumbers();
    private static final Quantity LENGTH = Quantity.of("m", 0.001, 1000, 1);
    private static final Quantity COORDINATE = Quantity.of("m", -100_000, 100_000, 1);
    private static final Quantity COMPONENT = Quantity.of("", -1, 1, 1);

    /** The numbers that follow the kind in a row. */
    private static final List<Quantity> NUMBERS =
            List.of(VARIANT, LENGTH, COORDINATE, COORDINATE, COORDINATE, COMPONENT, COMPONENT, COMPONENT, COMPONENT);

    private static final Range ROTATION_LENGTH = new Range(0.9, 1.1);

    @Override
    public String allowed() {
        return "a list of at most " + maxSize + " pieces, each " + ROW;
    }

    @Override
    public boolean accepts(List<SettledPiece> value) {
        return value.size() <= maxSize;
    }

    @Override
    public List<SettledPiece> normalise(List<SettledPiece> value) {
        return List.copyOf(value);
    }

    @Override
    public List<SettledPiece> read(JsonNode node, JsonLocation location) {
        if (!node.isArray()) {
            throw location.error(node, allowed());
        }
        if (node.size() > maxSize) {
            throw location.error(node.size() + " pieces", allowed());
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> readPiece(node.get(i), location.entry(i)))
                .toList();
    }

    private static SettledPiece readPiece(JsonNode row, JsonLocation location) {
        if (!row.isArray() || row.size() != 1 + NUMBERS.size()) {
            throw location.error(row, ROW);
        }
        PieceKind kind = KIND.read(row.get(0), location.entry(0));
        double[] numbers = IntStream.range(0, NUMBERS.size())
                .mapToDouble(i -> NUMBERS.get(i).read(row.get(i + 1), location.entry(i + 1)))
                .toArray();
        SettledPiece.Rotation rotation = new SettledPiece.Rotation(numbers[5], numbers[6], numbers[7], numbers[8]);
        if (!ROTATION_LENGTH.contains(rotation.length())) {
            throw location.error(row, "a piece whose last four numbers are a quaternion of length 1");
        }
        return new SettledPiece(kind, (int) numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], rotation);
    }

    @Override
    public JsonNode write(List<SettledPiece> value) {
        ArrayNode rows = JSON.arrayNode();
        for (SettledPiece piece : value) {
            ArrayNode row = rows.addArray().add(KIND.write(piece.kind()));
            SettledPiece.Rotation rotation = piece.rotation();
            DoubleStream.of(
                            piece.variant(),
                            piece.length(),
                            piece.x(),
                            piece.height(),
                            piece.z(),
                            rotation.x(),
                            rotation.y(),
                            rotation.z(),
                            rotation.w())
                    .forEach(number -> row.add(COORDINATE.write(number)));
        }
        return rows;
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = JSON.objectNode().put("type", "array").put("maxItems", maxSize);
        ArrayNode columns = schema.putObject("items")
                .put("type", "array")
                .put("minItems", 1 + NUMBERS.size())
                .put("items", false)
                .putArray("prefixItems")
                .add(KIND.schema());
        NUMBERS.forEach(number -> columns.add(number.schema()));
        return schema;
    }
}
