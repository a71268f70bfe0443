package spindrift.pipeline.gltf;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import spindrift.presets.form.ValueType;
import spindrift.simulation.math.ShaderMath;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds one binary glTF file with one scene. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer comes from allocate(), in littleEndian().
public final class GlbWriter {
    /** The modes of a primitive. */
    public static final int LINES = 1;

    public static final int TRIANGLES = 4;

    /** The numbers that glTF gives these. */
    private static final int MAGIC = 0x46546C67;

    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 28;
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;

    private final ObjectNode json = ValueType.JSON.objectNode();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    public GlbWriter() {
        json.putObject("asset").put("version", "2.0").put("generator", "Spindrift");
        json.put("scene", 0).putArray("scenes").addObject();
    }

    /** Adds a node with a mesh of the same name to the scene, and returns the node. */
    public ObjectNode addNode(String name) {
        int index = json.withArrayProperty("nodes").size();
        json.withArray("/scenes/0/nodes").add(index);
        json.withArrayProperty("meshes").addObject().put("name", name);
        return json.withArrayProperty("nodes").addObject().put("name", name).put("mesh", index);
    }

    /** Adds a primitive to a node's mesh, and returns the primitive. */
    public ObjectNode addPrimitive(ObjectNode node, int mode) {
        return json.withArray("/meshes/" + node.get("mesh").asInt() + "/primitives")
                .addObject()
                .put("mode", mode);
    }

    /** Adds a matt, two-sided material with a linear colour and perhaps a PNG texture, and returns its index. */
    int addMaterial(Vector3dc color, Optional<byte[]> png) {
        ArrayNode materials = json.withArrayProperty("materials");
        ObjectNode surface = materials
                .addObject()
                .put("doubleSided", true)
                .putObject("pbrMetallicRoughness")
                .put("metallicFactor", 0);
        ArrayNode factor = surface.putArray("baseColorFactor");
        DoubleStream.of(color.x(), color.y(), color.z(), 1)
                .map(ShaderMath::saturate)
                .forEach(factor::add);
        png.ifPresent(image -> {
            int index = json.withArrayProperty("images").size();
            json.withArrayProperty("images")
                    .addObject()
                    .put("mimeType", "image/png")
                    .put("bufferView", addBufferView(image));
            json.withArrayProperty("textures").addObject().put("source", index);
            surface.putObject("baseColorTexture").put("index", index);
        });
        return materials.size() - 1;
    }

    /** Adds an attribute of some vertices, and returns the index of its accessor. */
    public int addVectors(int[] vertices, int components, IntFunction<Vector3f> attribute) {
        ByteBuffer bytes = littleEndian(Float.BYTES * components * vertices.length);
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        for (int vertex : vertices) {
            Vector3f vector = attribute.apply(vertex);
            IntStream.range(0, components).forEach(i -> bytes.putFloat(vector.get(i)));
            min.min(vector);
            max.max(vector);
        }
        ObjectNode accessor = addAccessor(bytes, FLOAT, "VEC" + components, vertices.length);
        for (int i = 0; i < components; i++) {
            accessor.withArrayProperty("min").add((double) min.get(i));
            accessor.withArrayProperty("max").add((double) max.get(i));
        }
        return json.get("accessors").size() - 1;
    }

    /** Returns the index of the accessor. */
    public int addIndices(int[] indices) {
        ByteBuffer bytes = littleEndian(Integer.BYTES * indices.length);
        bytes.asIntBuffer().put(indices);
        addAccessor(bytes, UNSIGNED_INT, "SCALAR", indices.length);
        return json.get("accessors").size() - 1;
    }

    private ObjectNode addAccessor(ByteBuffer bytes, int componentType, String type, int count) {
        return json.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", addBufferView(contents(bytes)))
                .put("componentType", componentType)
                .put("type", type)
                .put("count", count);
    }

    /** Returns the index of the view. It is padded, so that the next one starts on a multiple of four bytes. */
    private int addBufferView(byte[] bytes) {
        ArrayNode views = json.withArrayProperty("bufferViews");
        views.addObject().put("buffer", 0).put("byteOffset", binary.size()).put("byteLength", bytes.length);
        binary.writeBytes(bytes);
        binary.writeBytes(new byte[Math.floorMod(-bytes.length, Integer.BYTES)]);
        return views.size() - 1;
    }

    /** Returns the file. */
    public byte[] toBytes() {
        json.putArray("buffers").addObject().put("byteLength", binary.size());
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
