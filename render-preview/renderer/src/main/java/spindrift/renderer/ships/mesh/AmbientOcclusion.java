package spindrift.renderer.ships.mesh;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.io.model.Mesh;

/** Bakes ambient occlusion into a mesh's vertices, by marching short rays through a voxel copy of it. */
final class AmbientOcclusion {
    private static final int RAYS = 20;
    private static final int STEPS = 14;

    /** A ray starts this many voxels off its surface, which would otherwise hide itself. */
    private static final double BIAS_VOXELS = 1.5;

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** Directions around Z, with a cosine distribution. */
    private static final List<Vector3d> HEMISPHERE = IntStream.range(0, RAYS)
            .mapToObj(ray -> {
                double sine = Math.sqrt((ray + 0.5) / RAYS);
                return new Vector3d(sine, 0, Math.sqrt(1 - sine * sine)).rotateZ(GOLDEN_ANGLE * ray);
            })
            .toList();

    private final Mesh mesh;
    private final double voxelSize;
    private final int width;
    private final int height;
    private final int depth;
    private final BitSet solid = new BitSet();

    private AmbientOcclusion(Mesh mesh, double voxelSize) {
        this.mesh = mesh;
        this.voxelSize = voxelSize;
        Vector3d size = toVoxels(new Vector3d(mesh.boundsMax()));
        width = (int) size.x + 1;
        height = (int) size.y + 1;
        depth = (int) size.z + 1;
    }

    /** Sets each vertex's occlusion, 0 to 1. Parts that move neither cast nor receive any. */
    static void bake(Mesh mesh, double voxelSize) {
        AmbientOcclusion voxels = new AmbientOcclusion(mesh, voxelSize);
        int[] corners = mesh.triangles();
        for (int i = 0; i < corners.length; i += 3) {
            if (voxels.isFixed(corners[i])) {
                voxels.fill(
                        voxels.position(corners[i]), voxels.position(corners[i + 1]), voxels.position(corners[i + 2]));
            }
        }
        float[] vertices = mesh.vertices();
        for (int vertex = 0; vertex < vertices.length / Mesh.STRIDE; vertex++) {
            if (voxels.isFixed(vertex)) {
                vertices[vertex * Mesh.STRIDE + Mesh.OCCLUSION] = (float) voxels.occlusion(vertex);
            }
        }
    }

    private boolean isFixed(int vertex) {
        return mesh.vertices()[vertex * Mesh.STRIDE + Mesh.FURL_RATE] == 0;
    }

    private Vector3d position(int vertex) {
        return toVoxels(mesh.position(vertex, new Vector3d()));
    }

    private Vector3d toVoxels(Vector3d position) {
        return position.sub(mesh.boundsMin()).div(voxelSize);
    }

    /** Returns a voxel's index, or −1 outside the grid. */
    private int index(double x, double y, double z) {
        boolean inside = x >= 0 && y >= 0 && z >= 0 && x < width && y < height && z < depth;
        return inside ? (((int) y) * depth + (int) z) * width + (int) x : -1;
    }

    /** Marks the voxels that a triangle passes through, by sampling it along its shortest side and towards its apex. */
    private void fill(Vector3dc a, Vector3dc b, Vector3dc c) {
        double base = a.distance(b);
        if (b.distance(c) < base || c.distance(a) < base) {
            fill(b, c, a);
            return;
        }
        int across = (int) (1.5 * base) + 1;
        int along = (int) (1.5 * Math.max(a.distance(c), b.distance(c))) + 1;
        Vector3d sample = new Vector3d();
        for (int i = 0; i <= across; i++) {
            for (int j = 0; j <= along; j++) {
                a.lerp(b, i / (double) across, sample).lerp(c, j / (double) along);
                int index = index(sample.x, sample.y, sample.z);
                if (index >= 0) {
                    solid.set(index);
                }
            }
        }
    }

    private double occlusion(int vertex) {
        float[] vertices = mesh.vertices();
        int first = vertex * Mesh.STRIDE + Mesh.NORMAL;
        Vector3d normal = new Vector3d(vertices[first], vertices[first + 1], vertices[first + 2]);
        Vector3d start = position(vertex).fma(BIAS_VOXELS, normal);
        Quaterniond toSurface = new Quaterniond().rotationTo(new Vector3d(0, 0, 1), normal);
        Vector3d direction = new Vector3d();
        double sum = 0;
        for (Vector3d ray : HEMISPHERE) {
            sum += hit(start, toSurface.transform(ray, direction));
        }
        return sum / RAYS;
    }

    /** Returns 1 for a ray that hits at once, falling to 0 for one that hits at its end or not at all. */
    private double hit(Vector3d start, Vector3d direction) {
        for (int step = 1; step < STEPS; step++) {
            int index = index(start.x + step * direction.x, start.y + step * direction.y, start.z + step * direction.z);
            if (index >= 0 && solid.get(index)) {
                return 1 - step * step / (double) (STEPS * STEPS);
            }
        }
        return 0;
    }
}
