package spindrift.pipeline.engine.demo;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import spindrift.pipeline.gltf.GlbWriter;
import spindrift.renderer.ships.mesh.ShipMaterial;
import spindrift.simulation.io.model.Mesh;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes a built-in ship as binary glTF, with the nodes {@code Hull} and {@code Ropes}. The x of the hull's second
 * texture coordinates is a {@link ShipMaterial}'s code, from which a shader paints it.
 */
public final class ShipGltf {
    /** Where the attributes of {@link Mesh#LAYOUT} start in a vertex. */
    private static final int POSITION = 0;

    private static final int NORMAL = 3;
    private static final int UV_AND_MATERIAL = 6;
    private static final int TRIM_OFFSET = 9;
    private static final int NORMAL_TRIM_OFFSET = 12;

    private final GlbWriter file = new GlbWriter();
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
        int[] all = IntStream.range(0, vertices.length / Mesh.STRIDE).toArray();
        ObjectNode hull = file.addPrimitive(file.addNode("Hull"), GlbWriter.TRIANGLES)
                .put("indices", file.addIndices(mesh.triangles()));
        hull.putObject("attributes")
                .put("POSITION", file.addVectors(all, 3, this::position))
                .put("NORMAL", file.addVectors(all, 3, this::normal))
                .put("TEXCOORD_0", file.addVectors(all, 2, vertex -> read(vertex, UV_AND_MATERIAL)))
                .put("TEXCOORD_1", file.addVectors(all, 2, vertex -> new Vector3f(material(vertex), 0, 0)));
        file.addPrimitive(file.addNode("Ropes"), GlbWriter.LINES)
                .putObject("attributes")
                .put("POSITION", file.addVectors(mesh.ropes(), 3, this::position));
        return file.toBytes();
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
}
