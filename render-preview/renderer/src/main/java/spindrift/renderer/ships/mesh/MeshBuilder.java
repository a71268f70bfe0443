package spindrift.renderer.ships.mesh;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.simulation.math.ShaderMath;

/** Collects vertices and triangles from parametric surfaces, cylinders, spheres, boxes and ropes. */
final class MeshBuilder {
    /** A vertex is a position, a normal, (u, v, material), and the start and rate of its furling. */
    static final int FLOATS_PER_VERTEX = 11;

    private static final double EPSILON = 1e-3;
    private static final Range INSIDE = new Range(2 * EPSILON, 1 - 2 * EPSILON);

    private final DoubleStream.Builder vertices = DoubleStream.builder();
    private final List<Patch> patches = new ArrayList<>();
    private final IntStream.Builder ropes = IntStream.builder();
    private final boolean detailed;
    private Matrix4dc transform = new Matrix4d();
    private double furlStart;
    private double furlRate;
    private int count;

    /** A surface: a point for each u and v from 0 to 1. */
    @FunctionalInterface
    interface ParametricSurface {
        Vector3d at(double u, double v);
    }

    /** Says whether the cell of a surface whose centre is at u and v is left open. */
    @FunctionalInterface
    interface Openings {
        Openings NONE = (u, v) -> false;

        boolean at(double u, double v);
    }

    /** A surface's grid of vertices, the cells of it that are open, and the longest side of its bounding box. */
    record Patch(int first, int columns, int rows, BitSet open, double size) {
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
                    if (!open.get(row * columns + left)) {
                        corners.add(below + left).add(below + right).add(above + right);
                        corners.add(below + left).add(above + right).add(above + left);
                    }
                }
            }
            return corners.build();
        }
    }

    MeshBuilder(boolean detailed) {
        this.detailed = detailed;
    }

    static Vector3d point(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    static Vector3d lerp(Vector3dc from, Vector3dc to, double fraction) {
        return from.lerp(to, fraction, new Vector3d());
    }

    /** Returns the numbers from 0 to 1 in some equal steps. */
    static double[] steps(int count) {
        return IntStream.rangeClosed(0, count)
                .mapToDouble(i -> i / (double) count)
                .toArray();
    }

    /** Returns whether the mesh is for a close view. */
    boolean isDetailed() {
        return detailed;
    }

    /** Returns the vertices. It can be called only once. */
    double[] vertices() {
        return vertices.build().toArray();
    }

    /** Returns two indices for each rope. It can be called only once. */
    IntStream ropes() {
        return ropes.build();
    }

    List<Patch> patches() {
        return patches;
    }

    /** Adds parts in a frame of their own, which is moved to an origin, turned about Y, and scaled. */
    void at(Vector3dc origin, double radians, double scale, Runnable parts) {
        Matrix4dc outer = transform;
        transform = new Matrix4d(outer).translate(origin).rotateY(radians).scale(scale);
        parts.run();
        transform = outer;
    }

    /** Adds parts that move from their set to their furled shape over a range of Beaufort forces. */
    void furling(Range forces, Runnable parts) {
        furlStart = forces.low();
        furlRate = 1 / (forces.high() - forces.low());
        parts.run();
        furlStart = 0;
        furlRate = 0;
    }

    /** Adds a surface whose normal is ∂/∂u × ∂/∂v. */
    void surface(ShipMaterial material, int columns, int rows, ParametricSurface surface) {
        surface(material, steps(columns), steps(rows), Openings.NONE, surface);
    }

    /** Adds a surface with vertices at the given values of u and v. */
    void surface(ShipMaterial material, double[] us, double[] vs, Openings openings, ParametricSurface local) {
        ParametricSurface surface = (u, v) -> transform.transformPosition(local.at(u, v));
        ParametricSurface texture =
                detailed && material.hasGrain() ? grainCoordinates(surface) : (u, v) -> point(u, v, 0);
        int first = count;
        int columns = us.length - 1;
        BitSet open = new BitSet();
        Vector3d boundsMin = new Vector3d(Double.MAX_VALUE);
        Vector3d boundsMax = new Vector3d(-Double.MAX_VALUE);
        for (int row = 0; row < vs.length; row++) {
            for (int column = 0; column < us.length; column++) {
                double u = us[column];
                double v = vs[row];
                Vector3d point = surface.at(u, v);
                Vector3d uv = texture.at(u, v);
                vertex(point, normal(surface, u, v), uv.x, uv.y, material);
                boundsMin.min(point);
                boundsMax.max(point);
                if (row > 0 && column > 0 && openings.at((u + us[column - 1]) / 2, (v + vs[row - 1]) / 2)) {
                    open.set((row - 1) * columns + column - 1);
                }
            }
        }
        Vector3d box = boundsMax.sub(boundsMin);
        patches.add(new Patch(first, columns, vs.length - 1, open, box.get(box.maxComponent())));
    }

    /** Returns texture coordinates in metres, with y along the surface's longer side. Each surface has its own offset. */
    private ParametricSurface grainCoordinates(ParametricSurface surface) {
        double width = length(u -> surface.at(u, 0.5));
        double height = length(v -> surface.at(0.5, v));
        double offset = 0.37 * (patches.size() % 23);
        return width > height
                ? (u, v) -> point(v * height + offset, u * width + offset, 0)
                : (u, v) -> point(u * width + offset, v * height + offset, 0);
    }

    private static double length(DoubleFunction<Vector3d> path) {
        int pieces = 7;
        double sum = 0;
        for (int i = 0; i < pieces; i++) {
            sum += path.apply(i / (double) pieces).distance(path.apply((i + 1.0) / pieces));
        }
        return sum;
    }

    /** Adds a tapering cylinder with open ends. */
    void cylinder(ShipMaterial material, Vector3dc from, Vector3dc to, double fromRadius, double toRadius) {
        lathe(material, from, to, 0, fromRadius, 1, toRadius);
    }

    /** Adds a cylinder with closed ends. */
    void disc(ShipMaterial material, Vector3dc from, Vector3dc to, double radius) {
        lathe(material, from, to, 0, 0, 0, radius, 1, radius, 1, 0);
    }

    /** Adds a surface of revolution. The profile is pairs of a fraction of the way along the axis and a radius. */
    void lathe(ShipMaterial material, Vector3dc from, Vector3dc to, double... profile) {
        Vector3d along = to.sub(from, new Vector3d()).normalize();
        Vector3d side = perpendicular(along);
        Vector3d other = along.cross(side, new Vector3d());
        int rows = profile.length / 2 - 1;
        double widest = IntStream.rangeClosed(0, rows)
                .mapToDouble(row -> profile[2 * row + 1])
                .max()
                .orElseThrow();
        surface(material, sides(widest), rows, (u, v) -> {
            int row = Math.min(rows - 1, (int) (v * rows));
            double between = v * rows - row;
            double radius = ShaderMath.mix(profile[2 * row + 1], profile[2 * row + 3], between);
            return lerp(from, to, ShaderMath.mix(profile[2 * row], profile[2 * row + 2], between))
                    .fma(radius * Math.cos(2 * Math.PI * u), side)
                    .fma(radius * Math.sin(2 * Math.PI * u), other);
        });
    }

    private int sides(double radius) {
        if (!detailed) {
            return 6;
        }
        return radius > 0.14 ? 12 : radius > 0.06 ? 8 : 4;
    }

    /** Returns the same side on both tacks, or a spar would twist as it swings. */
    private static Vector3d perpendicular(Vector3dc axis) {
        return axis.cross(Math.abs(axis.y()) < 0.9 ? point(0, 1, 0) : point(1, 0, 0), new Vector3d())
                .normalize();
    }

    /** Adds a tube along a path from 0 to 1, which never runs parallel to {@code across}. */
    void tube(ShipMaterial material, int segments, double radius, Vector3dc across, DoubleFunction<Vector3d> path) {
        surface(material, sides(radius), segments, (u, v) -> {
            Vector3d centre = path.apply(v);
            Vector3d along = path.apply(Math.min(1, v + EPSILON))
                    .sub(path.apply(Math.max(0, v - EPSILON)))
                    .normalize();
            Vector3d side = along.cross(across, new Vector3d()).normalize();
            return centre.fma(radius * Math.cos(2 * Math.PI * u), side)
                    .fma(radius * Math.sin(2 * Math.PI * u), along.cross(side));
        });
    }

    /** Adds a ring around a unit axis. */
    void ring(ShipMaterial material, Vector3dc centre, Vector3dc axis, double radius, double tubeRadius) {
        Vector3d out = perpendicular(axis).mul(radius);
        tube(
                material,
                radius > 0.3 ? 18 : 9,
                tubeRadius,
                axis,
                t -> out.rotateAxis(2 * Math.PI * t, axis.x(), axis.y(), axis.z(), new Vector3d())
                        .add(centre));
    }

    void sphere(ShipMaterial material, Vector3dc centre, double radius) {
        surface(
                material,
                8,
                4,
                (u, v) -> point(0, -radius, 0)
                        .rotateZ(Math.PI * v)
                        .rotateY(2 * Math.PI * u)
                        .add(centre));
    }

    void box(ShipMaterial material, Vector3dc centre, Vector3dc size) {
        box(material, new Matrix4d().translation(centre).scale(size));
    }

    /** Adds a box between two points that are not one above the other. */
    void timber(ShipMaterial material, Vector3dc from, Vector3dc to, double width, double height) {
        box(
                material,
                new Matrix4d()
                        .translation(lerp(from, to, 0.5))
                        .rotateTowards(to.sub(from, new Vector3d()), point(0, 1, 0))
                        .scale(width, height, from.distance(to)));
    }

    private void box(ShipMaterial material, Matrix4dc fromUnitCube) {
        for (int axis = 0; axis < 3; axis++) {
            for (int side : new int[] {-1, 1}) {
                int out = axis;
                surface(
                        material,
                        1,
                        1,
                        (u, v) -> fromUnitCube.transformPosition(new Vector3d()
                                .setComponent(out, side * 0.5)
                                .setComponent((out + 1) % 3, side * (u - 0.5))
                                .setComponent((out + 2) % 3, v - 0.5)));
            }
        }
    }

    /** Adds a rope, which is drawn as a line. Its u holds its thickness, m. */
    void rope(Vector3dc from, Vector3dc to, double thickness) {
        Vector3d up = point(0, 1, 0);
        ropes.add(count).add(count + 1);
        vertex(transform.transformPosition(from, new Vector3d()), up, thickness, 0, ShipMaterial.ROPE);
        vertex(transform.transformPosition(to, new Vector3d()), up, thickness, 1, ShipMaterial.ROPE);
    }

    /** Adds a rope that is also a solid in a detailed mesh, where it may be wider than a line. */
    void thickRope(ShipMaterial material, Vector3dc from, Vector3dc to, double thickness) {
        rope(from, to, thickness);
        if (detailed) {
            cylinder(material, from, to, 0.42 * thickness, 0.42 * thickness);
        }
    }

    private void vertex(Vector3dc position, Vector3dc normal, double u, double v, ShipMaterial material) {
        vertices.add(position.x()).add(position.y()).add(position.z());
        vertices.add(normal.x()).add(normal.y()).add(normal.z());
        vertices.add(u).add(v).add(material.code);
        vertices.add(furlStart).add(furlRate);
        count++;
    }

    /** Samples the normal slightly inside the surface, because an edge may shrink to a point. */
    private static Vector3d normal(ParametricSurface surface, double u, double v) {
        double s = INSIDE.clamp(u);
        double t = INSIDE.clamp(v);
        Vector3d alongU = surface.at(s + EPSILON, t).sub(surface.at(s - EPSILON, t));
        Vector3d alongV = surface.at(s, t + EPSILON).sub(surface.at(s, t - EPSILON));
        Vector3d normal = alongU.cross(alongV);
        // Where a surface has shrunk to a line, as a transom does at the keel, any finite normal will do.
        return normal.lengthSquared() > 0 ? normal.normalize() : point(0, 1, 0);
    }
}
