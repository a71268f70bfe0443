package spindrift.pipeline.engine.demo;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import spindrift.presets.form.ValueType;
import spindrift.renderer.ships.mesh.ShipMaterial;
import spindrift.simulation.io.model.Mesh;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes a built-in ship as binary glTF, with the nodes {@code Hull} and {@code Ropes}. The x of the hull's second
 * texture coordinates is a {@link ShipMaterial}'s code, from which a shader paints it.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer comes from allocate(), in littleEndian().
public final class ShipGltf {
    /** Where the attributes of {@link Mesh#LAYOUT} start in a vertex. */
    private static final int POSITION = 0;

    private static final int NORMAL = 3;
    private static final int UV_AND_MATERIAL = 6;
    private static final int TRIM_OFFSET = 9;
    private static final int NORMAL_TRIM_OFFSET = 12;

    /** The numbers that glTF gives these. */
    private static final int MAGIC = 0x46546C67;

    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 28;
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;
    private static final int LINES = 1;
    private static final int TRIANGLES = 4;

    private final ObjectNode json = ValueType.JSON.objectNode();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final float[] vertices;
    private final float trim;

    private ShipGltf(Mesh mesh, double trim) {
        vertices = mesh.vertices();
        this.trim = (float) trim;
    }

    /** {@code trim} runs from −1, for a wind on the starboard beam, to 1. */
    public static byte[] write(Mesh mesh, double trim) {
        return new ShipGltf(mesh, trim).build(mesh);
    }

    private byte[] build(Mesh mesh) {
        json.putObject("asset").put("version", "2.0").put("generator", "Spindrift");
        json.put("scene", 0)
                .putArray("scenes")
                .addObject()
                .putArray("nodes")
                .add(0)
                .add(1);
        int[] all = IntStream.range(0, vertices.length / Mesh.STRIDE).toArray();
        ObjectNode hull = addNode("Hull", TRIANGLES).put("indices", addIndices(mesh.triangles()));
        hull.putObject("attributes")
                .put("POSITION", addVectors(all, 3, this::position))
                .put("NORMAL", addVectors(all, 3, this::normal))
                .put("TEXCOORD_0", addVectors(all, 2, vertex -> read(vertex, UV_AND_MATERIAL)))
                .put("TEXCOORD_1", addVectors(all, 2, vertex -> new Vector3f(material(vertex), 0, 0)));
        addNode("Ropes", LINES).putObject("attributes").put("POSITION", addVectors(mesh.ropes(), 3, this::position));
        json.putArray("buffers").addObject().put("byteLength", binary.size());
        return container();
    }

    private Vector3f read(int vertex, int attribute) {
        int first = vertex * Mesh.STRIDE + attribute;
        return new Vector3f(vertices[first], vertices[first + 1], vertices[first + 2]);
    }

    private float material(int vertex) {
        return read(vertex, UV_AND_MATERIAL).z;
    }

    private boolean isFlag(int vertex) {
        return Math.round(material(vertex)) == ShipMaterial.FLAG.code;
    }

    /** The length of a flag's offset is the distance from its staff. It flies to leeward and ahead. */
    private Vector3f position(int vertex) {
        Vector3f offset = read(vertex, TRIM_OFFSET);
        Vector3f moved = isFlag(vertex) ? new Vector3f(trim, 0, -1).normalize(offset.length()) : offset.mul(trim);
        return moved.add(read(vertex, POSITION));
    }

    private Vector3f normal(int vertex) {
        Vector3f normal = isFlag(vertex)
                ? new Vector3f(1, 0, trim)
                : read(vertex, NORMAL).fma(trim, read(vertex, NORMAL_TRIM_OFFSET));
        return normal.normalize().isFinite() ? normal : new Vector3f(0, 1, 0);
    }

    /** Adds a node with a mesh of one primitive, and returns the primitive. */
    private ObjectNode addNode(String name, int mode) {
        int index = json.withArrayProperty("nodes").size();
        json.withArrayProperty("nodes").addObject().put("name", name).put("mesh", index);
        ObjectNode mesh = json.withArrayProperty("meshes").addObject().put("name", name);
        return mesh.putArray("primitives").addObject().put("mode", mode);
    }

    /** Returns the index of the accessor. */
    private int addVectors(int[] indices, int components, IntFunction<Vector3f> attribute) {
        List<Vector3f> vectors = Arrays.stream(indices).mapToObj(attribute).toList();
        ByteBuffer bytes = littleEndian(Float.BYTES * components * vectors.size());
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        for (Vector3f vector : vectors) {
            IntStream.range(0, components).forEach(i -> bytes.putFloat(vector.get(i)));
            min.min(vector);
            max.max(vector);
        }
        ObjectNode accessor = addAccessor(bytes, FLOAT, "VEC" + components, vectors.size());
        for (int i = 0; i < components; i++) {
            accessor.withArrayProperty("min").add((double) min.get(i));
            accessor.withArrayProperty("max").add((double) max.get(i));
        }
        return accessor.get("bufferView").asInt();
    }

    private int addIndices(int[] indices) {
        ByteBuffer bytes = littleEndian(Integer.BYTES * indices.length);
        bytes.asIntBuffer().put(indices);
        return addAccessor(bytes, UNSIGNED_INT, "SCALAR", indices.length)
                .get("bufferView")
                .asInt();
    }

    /** Each accessor has a buffer view of its own, with the same index. */
    private ObjectNode addAccessor(ByteBuffer bytes, int componentType, String type, int count) {
        int index = json.withArrayProperty("bufferViews").size();
        json.withArrayProperty("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", binary.size())
                .put("byteLength", bytes.capacity());
        binary.writeBytes(contents(bytes));
        return json.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", index)
                .put("componentType", componentType)
                .put("type", type)
                .put("count", count);
    }

    private byte[] container() {
        byte[] unpadded = JsonMapper.shared().writeValueAsBytes(json);
        byte[] text = Arrays.copyOf(unpadded, unpadded.length + Math.floorMod(-unpadded.length, Integer.BYTES));
        Arrays.fill(text, unpadded.length, text.length, (byte) ' ');
        ByteBuffer file = littleEndian(HEADER_BYTES + text.length + binary.size());
        file.putInt(MAGIC).putInt(2).putInt(file.capacity());
        file.putInt(text.length).putInt(JSON_CHUNK).put(text);
        file.putInt(binary.size()).putInt(BINARY_CHUNK).put(binary.toByteArray());
        return contents(file);
    }

    private static byte[] contents(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.capacity()];
        buffer.get(0, bytes);
        return bytes;
    }

    private static ByteBuffer littleEndian(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
