package spindrift.renderer.scatter;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The triangles of one piece, and what it collides with. It is centred on the origin, and its longest side is 1. */
final class PieceShape {
    /** The ground is tested against the outermost vertices of this many lengths of the piece. */
    private static final int SECTIONS = 3;

    private final ScatterMesh mesh;
    private final List<Capsule> capsules;
    private final List<Vector3dc> outerPoints;
    private final double radius;

    /** All points within a radius of a line segment. */
    record Capsule(Vector3dc from, Vector3dc to, double radius) {}

    /** Centres and scales a mesh and its capsules. {@code bedding} is the fraction of its height below its centre that sinks into the ground. */
    PieceShape(ScatterMesh source, List<Capsule> sourceCapsules, double bedding) {
        Vector3d size = source.size();
        double scale = 1 / size.get(size.maxComponent());
        Matrix4d fit = new Matrix4d().scaling(scale).translate(source.centre().negate());
        mesh = ScatterMesh.join(List.of(new ScatterMesh.Placed(source, fit)));
        capsules = sourceCapsules.stream()
                .map(capsule -> new Capsule(
                        fit.transformPosition(capsule.from, new Vector3d()),
                        fit.transformPosition(capsule.to, new Vector3d()),
                        scale * capsule.radius))
                .toList();
        List<Vector3dc> points = Arrays.stream(mesh.triangles())
                .distinct()
                .<Vector3dc>mapToObj(vertex -> mesh.read(vertex, ScatterMesh.POSITION))
                .toList();
        outerPoints = outermost(points, size.maxComponent()).stream()
                .<Vector3dc>map(point -> point.mul(1, 1 - bedding, 1, new Vector3d()))
                .toList();
        radius = points.stream().mapToDouble(Vector3dc::length).max().orElseThrow();
    }

    ScatterMesh mesh() {
        return mesh;
    }

    List<Capsule> capsules() {
        return capsules;
    }

    /** Returns the points on which the ground holds it up. */
    List<Vector3dc> outerPoints() {
        return outerPoints;
    }

    /** Returns the distance from the centre to the furthest vertex. */
    double radius() {
        return radius;
    }

    private static List<Vector3dc> outermost(List<Vector3dc> points, int longAxis) {
        Map<Integer, List<Vector3dc>> sections = points.stream()
                .collect(Collectors.groupingBy(
                        point -> Math.min(SECTIONS - 1, (int) (SECTIONS * (point.get(longAxis) + 0.5))),
                        TreeMap::new,
                        Collectors.toList()));
        return sections.values().stream()
                .flatMap(section -> directions()
                        .map(direction -> Collections.max(section, Comparator.comparingDouble(direction::dot))))
                .distinct()
                .toList();
    }

    /** Returns the directions from a cube's centre to its faces, edges and corners. */
    private static Stream<Vector3dc> directions() {
        return IntStream.range(0, 27)
                .<Vector3dc>mapToObj(i -> new Vector3d(i % 3 - 1, Math.floorDiv(i, 3) % 3 - 1, Math.floorDiv(i, 9) - 1))
                .filter(direction -> direction.lengthSquared() > 0);
    }
}
