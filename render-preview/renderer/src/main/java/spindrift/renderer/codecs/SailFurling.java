package spindrift.renderer.codecs;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import spindrift.presets.form.Range;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.math.ShaderMath;

/** Works out how the sails of an imported model furl: each is gathered up to its own top edge. */
final class SailFurling {
    /** The Beaufort forces over which they go from set to furled. Reefed sails are about half furled. */
    private static final Range FORCES = new Range(5, 12);

    /** The part of a sail's height that counts as its top edge, and the part that is left when it is furled. */
    private static final double HEAD_SHARE = 0.12;

    private static final double FURLED_SHARE = 0.06;

    /** The top edge is sampled at no more points than this. */
    private static final int MAX_HEAD_POINTS = 64;

    private SailFurling() {}

    /** Fills in the furling attributes of the vertices of a part. */
    static void apply(Mesh mesh, Mesh.Part sails) {
        connectedPieces(mesh, sails).forEach(sail -> furl(mesh, sail));
    }

    /** Returns the vertices of each piece. Vertices at one position are joined, whatever their normals. */
    private static Collection<Set<Integer>> connectedPieces(Mesh mesh, Mesh.Part part) {
        Map<Vector3d, Vector3d> parents = new HashMap<>();
        int[] corners = Arrays.copyOfRange(mesh.triangles(), part.first(), part.first() + part.count());
        for (int i = 0; i < corners.length; i++) {
            Vector3d first = root(parents, mesh.position(corners[i - i % 3], new Vector3d()));
            parents.put(root(parents, mesh.position(corners[i], new Vector3d())), first);
        }
        return Arrays.stream(corners)
                .boxed()
                .collect(Collectors.groupingBy(
                        vertex -> root(parents, mesh.position(vertex, new Vector3d())), Collectors.toSet()))
                .values();
    }

    /** Union-find, with path halving. */
    private static Vector3d root(Map<Vector3d, Vector3d> parents, Vector3d point) {
        Vector3d current = point;
        while (!parents.getOrDefault(current, current).equals(current)) {
            Vector3d parent = parents.getOrDefault(current, current);
            Vector3d grandparent = parents.getOrDefault(parent, parent);
            parents.put(current, grandparent);
            current = grandparent;
        }
        return current;
    }

    private static void furl(Mesh mesh, Set<Integer> sail) {
        List<Vector3d> points = sail.stream()
                .sorted()
                .map(vertex -> mesh.position(vertex, new Vector3d()))
                .toList();
        DoubleSummaryStatistics heights =
                points.stream().mapToDouble(point -> point.y).summaryStatistics();
        double headBottom = ShaderMath.mix(heights.getMax(), heights.getMin(), HEAD_SHARE);
        List<Vector3d> wholeHead =
                points.stream().filter(point -> point.y >= headBottom).toList();
        int stride = 1 + wholeHead.size() / MAX_HEAD_POINTS;
        List<Vector3d> head = IntStream.iterate(0, i -> i < wholeHead.size(), i -> i + stride)
                .mapToObj(wholeHead::get)
                .toList();
        for (int vertex : sail) {
            Vector3d position = mesh.position(vertex, new Vector3d());
            Vector3d target = head.stream()
                    .min(Comparator.comparingDouble(point -> Math.hypot(point.x - position.x, point.z - position.z)))
                    .orElse(position);
            Vector3d offset = target.sub(position, new Vector3d()).mul(1 - FURLED_SHARE);
            int start = vertex * Mesh.STRIDE;
            for (int axis = 0; axis < 3; axis++) {
                mesh.vertices()[start + Mesh.FURL_OFFSET + axis] = (float) offset.get(axis);
            }
            mesh.vertices()[start + Mesh.FURL_START] = (float) FORCES.low();
            mesh.vertices()[start + Mesh.FURL_RATE] = (float) (1 / FORCES.length());
        }
    }
}
