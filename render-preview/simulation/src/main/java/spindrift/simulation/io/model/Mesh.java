package spindrift.simulation.io.model;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The triangles and rope lines of a ship or a piece of debris. */
public final class Mesh {
    /**
     * The number of floats in each vertex attribute: position; normal; (u, v, material); the offsets of the position
     * and of the normal when the sails are trimmed for a wind on the port beam; the offsets of the position and of its
     * trim when the sail is furled; (the force at which furling starts, the fraction furled per force, ambient
     * occlusion); and an imported model's linear vertex colour.
     */
    public static final List<Integer> LAYOUT = List.of(3, 3, 3, 3, 3, 3, 3, 3, 3);

    public static final int STRIDE = 27;

    /** Where some of the attributes start in a vertex. */
    public static final int NORMAL = 3;

    public static final int MATERIAL = 8;
    public static final int TRIM_OFFSET = 9;
    public static final int FURL_OFFSET = 15;
    public static final int FURL_TRIM_OFFSET = 18;
    public static final int FURL_START = 21;
    public static final int FURL_RATE = 22;
    public static final int OCCLUSION = 23;
    public static final int COLOR = 24;

    private final float[] vertices;
    private final int[] triangles;
    private final int[] lowDetailTriangles;
    private final int[] ropes;
    private final List<Part> parts;
    private final Vector3d boundsMin = new Vector3d(Double.MAX_VALUE);
    private final Vector3d boundsMax = new Vector3d(-Double.MAX_VALUE);

    /** A range of the triangles' indices that share a material. */
    public record Part(int first, int count, MeshMaterial material) {}

    public Mesh(float[] vertices, int[] triangles, int[] lowDetailTriangles, int[] ropes, List<Part> parts) {
        this.vertices = vertices;
        this.triangles = triangles;
        this.lowDetailTriangles = lowDetailTriangles;
        this.ropes = ropes;
        this.parts = parts;
        Vector3d point = new Vector3d();
        for (int index : triangles) {
            boundsMin.min(position(index, point));
            boundsMax.max(point);
        }
    }

    public float[] vertices() {
        return vertices;
    }

    /** Returns three indices per triangle. */
    public int[] triangles() {
        return triangles;
    }

    /** Returns two indices per rope. */
    public int[] ropes() {
        return ropes;
    }

    public List<Part> parts() {
        return parts;
    }

    /**
     * Returns fewer triangles over the same vertices, for a ship that is small on screen. The artist's models have
     * none.
     */
    public int[] lowDetailTriangles() {
        return lowDetailTriangles;
    }

    /** Returns the minimum corner of the triangles' bounding box. */
    public Vector3dc boundsMin() {
        return boundsMin;
    }

    public Vector3dc boundsMax() {
        return boundsMax;
    }

    public Vector3d position(int index, Vector3d dest) {
        return dest.set(vertices[index * STRIDE], vertices[index * STRIDE + 1], vertices[index * STRIDE + 2]);
    }
}
