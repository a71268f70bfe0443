package spindrift.renderer.ships.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.MeshMaterial;

/** Builds a mesh from parametric surfaces, cylinders, spheres, boxes and ropes. */
final class MeshBuilder {
    /** A vertex is a position, a normal, and (u, v, material). */
    private static final int FLOATS_PER_VERTEX = 9;

    private static final double EPSILON = 1e-3;

    /** The low-detail mesh leaves out surfaces smaller than this fraction of the largest. */
    private static final double LOW_DETAIL_MIN_SIZE = 0.035;

    private final DoubleStream.Builder vertices = DoubleStream.builder();

    private final List<Patch> patches = new ArrayList<>();
    private final IntStream.Builder ropes = IntStream.builder();
    private int count;

    /** A surface: a point for each u and v from 0 to 1. */
    @FunctionalInterface
    interface ParametricSurface {
        Vector3d at(double u, double v);
    }

    /** A surface's vertices, and the longest side of its bounding box. */
    private record Patch(int first, int columns, int rows, double size) {
        /** Returns triangle indices that use every vertex or, with a stride of 2, every other one. */
        IntStream triangles(int stride) {
            IntStream.Builder corners = IntStream.builder();
            int across = columns > 2 ? stride : 1;
            int down = rows > 2 ? stride : 1;
            for (int row = 0; row < rows; row += down) {
                int below = first + row * (columns + 1);
                int above = first + Math.min(rows, row + down) * (columns + 1);
                for (int left = 0; left < columns; left += across) {
                    int right = Math.min(columns, left + across);
                    corners.add(below + left).add(below + right).add(above + right);
                    corners.add(below + left).add(above + right).add(above + left);
                }
            }
            return corners.build();
        }
    }

    private MeshBuilder() {}

    static Mesh of(Consumer<MeshBuilder> builder) {
        return trimmable((model, trim) -> builder.accept(model));
    }

    /** Builds a mesh twice, for a wind to port (1) and to starboard (−1), so that a shader can blend the two. */
    static Mesh trimmable(ObjIntConsumer<MeshBuilder> builder) {
        MeshBuilder port = new MeshBuilder();
        MeshBuilder starboard = new MeshBuilder();
        builder.accept(port, 1);
        builder.accept(starboard, -1);
        double[] first = port.vertices.build().toArray();
        double[] second = starboard.vertices.build().toArray();
        float[] blended = new float[port.count * Mesh.STRIDE];
        for (int vertex = 0; vertex < port.count; vertex++) {
            for (int i = 0; i < Mesh.STRIDE; i++) {
                int from = vertex * FLOATS_PER_VERTEX + i % FLOATS_PER_VERTEX;
                blended[vertex * Mesh.STRIDE + i] =
                        (float) (first[from] + (i < FLOATS_PER_VERTEX ? second[from] : -second[from])) / 2;
            }
        }
        int[] fullDetail = port.patches.stream()
                .flatMapToInt(surface -> surface.triangles(1))
                .toArray();
        double largest = port.patches.stream().mapToDouble(Patch::size).max().orElse(0);
        int[] lowDetail = port.patches.stream()
                .filter(surface -> surface.size > LOW_DETAIL_MIN_SIZE * largest)
                .flatMapToInt(surface -> surface.triangles(2))
                .toArray();
        return new Mesh(
                blended,
                fullDetail,
                lowDetail,
                port.ropes.build().toArray(),
                List.of(new Mesh.Part(0, fullDetail.length, MeshMaterial.NONE)));
    }

    /** Adds a surface whose normal is ∂/∂u × ∂/∂v. */
    void surface(ShipMaterial material, int columns, int rows, ParametricSurface surface) {
        int first = count;
        Vector3d boundsMin = new Vector3d(Double.MAX_VALUE);
        Vector3d boundsMax = new Vector3d(-Double.MAX_VALUE);
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = column / (double) columns;
                double v = row / (double) rows;
                Vector3d point = surface.at(u, v);
                vertex(point, normal(surface, u, v), u, v, material);
                boundsMin.min(point);
                boundsMax.max(point);
            }
        }
        Vector3d box = boundsMax.sub(boundsMin);
        patches.add(new Patch(first, columns, rows, box.get(box.maxComponent())));
    }

    /** Adds a tapering cylinder. */
    void cylinder(ShipMaterial material, Vector3dc from, Vector3dc to, double fromRadius, double toRadius) {
        Vector3d along = to.sub(from, new Vector3d()).normalize();
        // The same side is used on both tacks, or a spar would twist as it swings.
        Vector3d side = (Math.abs(along.y) < 0.9
                        ? along.cross(0, 1, 0, new Vector3d())
                        : along.cross(1, 0, 0, new Vector3d()))
                .normalize();
        surface(
                material,
                6,
                1,
                (u, v) -> side.rotateAxis(2 * Math.PI * u, along.x, along.y, along.z, new Vector3d())
                        .mul(fromRadius + v * (toRadius - fromRadius))
                        .add(from.lerp(to, v, new Vector3d())));
    }

    void sphere(ShipMaterial material, Vector3dc centre, double radius) {
        surface(
                material,
                8,
                4,
                (u, v) -> new Vector3d(0, -radius, 0)
                        .rotateZ(Math.PI * v)
                        .rotateY(2 * Math.PI * u)
                        .add(centre));
    }

    void box(ShipMaterial material, Vector3dc centre, Vector3dc size) {
        for (int axis = 0; axis < 3; axis++) {
            for (int side : new int[] {-1, 1}) {
                int out = axis;
                surface(
                        material,
                        1,
                        1,
                        (u, v) -> new Vector3d()
                                .setComponent(out, side * 0.5)
                                .setComponent((out + 1) % 3, side * (u - 0.5))
                                .setComponent((out + 2) % 3, v - 0.5)
                                .mul(size)
                                .add(centre));
            }
        }
    }

    /** Adds a rope, which is drawn as a line. Its u holds its thickness, m. */
    void rope(Vector3dc from, Vector3dc to, double thickness) {
        Vector3d up = new Vector3d(0, 1, 0);
        ropes.add(count).add(count + 1);
        vertex(from, up, thickness, 0, ShipMaterial.ROPE);
        vertex(to, up, thickness, 1, ShipMaterial.ROPE);
    }

    private void vertex(Vector3dc position, Vector3dc normal, double u, double v, ShipMaterial material) {
        vertices.add(position.x()).add(position.y()).add(position.z());
        vertices.add(normal.x()).add(normal.y()).add(normal.z());
        vertices.add(u).add(v).add(material.code);
        count++;
    }

    /** Samples the normal slightly inside the surface, because an edge may shrink to a point. */
    private static Vector3d normal(ParametricSurface surface, double u, double v) {
        Range inside = new Range(2 * EPSILON, 1 - 2 * EPSILON);
        double s = inside.clamp(u);
        double t = inside.clamp(v);
        Vector3d alongU = surface.at(s + EPSILON, t).sub(surface.at(s - EPSILON, t));
        Vector3d alongV = surface.at(s, t + EPSILON).sub(surface.at(s, t - EPSILON));
        return alongU.cross(alongV).normalize();
    }
}
