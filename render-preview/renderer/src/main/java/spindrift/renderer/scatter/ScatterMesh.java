package spindrift.renderer.scatter;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.MeshMaterial;

/** The triangles of one piece, or of all the pieces of a spawner, with one part for each material. */
public final class ScatterMesh {
    /** The floats in each attribute: position, normal, linear colour, and the coordinates in the texture or the grain. */
    static final List<Integer> LAYOUT = List.of(3, 3, 3, 4);

    static final int STRIDE = 13;

    /** Where the attributes start in a vertex. */
    public static final int POSITION = 0;

    public static final int NORMAL = 3;
    public static final int COLOR = 6;

    /** A model has its texture coordinates here, and then 0 and 0. A built-in piece has its place in the grain, and 1. */
    public static final int SURFACE = 9;

    private final float[] vertices;
    private final int[] triangles;
    private final List<Mesh.Part> parts;
    private final Vector3d boundsMin = new Vector3d(Double.MAX_VALUE);
    private final Vector3d boundsMax = new Vector3d(-Double.MAX_VALUE);

    /** A mesh that is turned, moved, and scaled alike along every axis. */
    record Placed(ScatterMesh mesh, Matrix4dc placement) {}

    ScatterMesh(float[] vertices, int[] triangles, List<Mesh.Part> parts) {
        this.vertices = vertices;
        this.triangles = triangles;
        this.parts = parts;
        Vector3d point = new Vector3d();
        for (int vertex : triangles) {
            point.set(vertices[vertex * STRIDE], vertices[vertex * STRIDE + 1], vertices[vertex * STRIDE + 2]);
            boundsMin.min(point);
            boundsMax.max(point);
        }
    }

    /** Converts the artist's model. */
    static ScatterMesh of(Mesh model) {
        int count = model.vertices().length / Mesh.STRIDE;
        int textureCoordinates = Mesh.NORMAL + 3;
        float[] vertices = new float[count * STRIDE];
        for (int vertex = 0; vertex < count; vertex++) {
            int from = vertex * Mesh.STRIDE;
            int to = vertex * STRIDE;
            System.arraycopy(model.vertices(), from, vertices, to, COLOR);
            System.arraycopy(model.vertices(), from + Mesh.COLOR, vertices, to + COLOR, 3);
            System.arraycopy(model.vertices(), from + textureCoordinates, vertices, to + SURFACE, 2);
        }
        return new ScatterMesh(vertices, model.triangles(), model.parts());
    }

    /** Returns one mesh of them all. */
    static ScatterMesh join(List<Placed> pieces) {
        FloatBuffer vertices = FloatBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.mesh.vertices.length).sum());
        Map<MeshMaterial, IntStream.Builder> byMaterial = new LinkedHashMap<>();
        for (Placed piece : pieces) {
            int firstVertex = vertices.position() / STRIDE;
            piece.mesh.putVertices(piece.placement, vertices);
            for (Mesh.Part part : piece.mesh.parts) {
                IntStream.Builder indices = byMaterial.computeIfAbsent(part.material(), unused -> IntStream.builder());
                for (int i = part.first(); i < part.first() + part.count(); i++) {
                    indices.add(firstVertex + piece.mesh.triangles[i]);
                }
            }
        }
        IntBuffer triangles = IntBuffer.allocate(
                pieces.stream().mapToInt(piece -> piece.mesh.triangles.length).sum());
        List<Mesh.Part> parts = new ArrayList<>();
        byMaterial.forEach((material, builder) -> {
            int[] indices = builder.build().toArray();
            parts.add(new Mesh.Part(triangles.position(), indices.length, material));
            triangles.put(indices);
        });
        return new ScatterMesh(vertices.array(), triangles.array(), List.copyOf(parts));
    }

    private void putVertices(Matrix4dc placement, FloatBuffer dest) {
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            Vector3d position = placement.transformPosition(read(vertex, POSITION));
            Vector3d normal = placement.transformDirection(read(vertex, NORMAL)).normalize();
            if (!normal.isFinite()) {
                normal.set(0, 1, 0);
            }
            dest.put((float) position.x).put((float) position.y).put((float) position.z);
            dest.put((float) normal.x).put((float) normal.y).put((float) normal.z);
            dest.put(vertices, vertex * STRIDE + COLOR, STRIDE - COLOR);
        }
    }

    public int vertexCount() {
        return vertices.length / STRIDE;
    }

    /** Returns an attribute of a vertex, such as its {@link #NORMAL}. */
    public Vector3d read(int vertex, int attribute) {
        int first = vertex * STRIDE + attribute;
        return new Vector3d(vertices[first], vertices[first + 1], vertices[first + 2]);
    }

    float[] vertices() {
        return vertices;
    }

    /** Returns three indices per triangle. */
    public int[] triangles() {
        return triangles;
    }

    public List<Mesh.Part> parts() {
        return parts;
    }

    /** Returns the centre of the bounding box. */
    Vector3d centre() {
        return boundsMin.lerp(boundsMax, 0.5, new Vector3d());
    }

    /** Returns the sides of the bounding box. */
    Vector3d size() {
        return boundsMax.sub(boundsMin, new Vector3d());
    }

    /** Returns the distance from a point to the bounding box. */
    double distanceFrom(Vector3dc point) {
        return new Vector3d(point).max(boundsMin).min(boundsMax).distance(point);
    }
}
