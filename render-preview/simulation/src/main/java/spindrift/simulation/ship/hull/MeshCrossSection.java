package spindrift.simulation.ship.hull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.simulation.io.model.Mesh;

/** The outline in which a horizontal plane cuts a mesh, sampled along Z. */
final class MeshCrossSection {
    private static final int STATIONS = 40;

    private final Range across;
    private final Range along;
    private final double[] halfBreadths = new double[STATIONS];

    private record Cut(Vector3dc from, Vector3dc to) {}

    private MeshCrossSection(List<Cut> cuts) {
        across = extent(cuts, Vector3dc::x);
        along = extent(cuts, Vector3dc::z);
        Vector3d point = new Vector3d();
        for (Cut cut : cuts) {
            int steps = 1 + (int) (2 * STATIONS * Math.abs(cut.to.z() - cut.from.z()) / along.length());
            for (int step = 0; step <= steps; step++) {
                cut.from.lerp(cut.to, step / (double) steps, point);
                int station = station(point.z);
                halfBreadths[station] = Math.max(halfBreadths[station], Math.abs(point.x - across.lerp(0.5)));
            }
        }
    }

    /** Cuts a mesh at a height, after rotating it. */
    static MeshCrossSection of(Mesh mesh, Matrix4dc rotation, double height) {
        List<Cut> cuts = new ArrayList<>();
        int[] triangles = mesh.triangles();
        Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
        List<Vector3dc> crossings = new ArrayList<>();
        for (int first = 0; first < triangles.length; first += 3) {
            for (int i = 0; i < 3; i++) {
                rotation.transformPosition(mesh.position(triangles[first + i], corners[i]));
            }
            crossings.clear();
            for (int i = 0; i < 3; i++) {
                Vector3d from = corners[i];
                Vector3d to = corners[(i + 1) % 3];
                if ((from.y < height) != (to.y < height)) {
                    crossings.add(from.lerp(to, (height - from.y) / (to.y - from.y), new Vector3d()));
                }
            }
            if (!crossings.isEmpty()) {
                cuts.add(new Cut(crossings.get(0), crossings.get(1)));
            }
        }
        return new MeshCrossSection(cuts);
    }

    Range across() {
        return across;
    }

    Range along() {
        return along;
    }

    /** Returns half the breadth at a position along Z; 0 beyond the ends. */
    double halfBreadth(double z) {
        return along.contains(z) ? halfBreadths[station(z)] : 0;
    }

    /** Returns the breadth at a fraction of the way along Z, relative to the maximum breadth. */
    double fullness(double fraction) {
        return 2 * halfBreadth(along.lerp(fraction)) / across.length();
    }

    double area() {
        return 2 * Arrays.stream(halfBreadths).sum() * along.length() / STATIONS;
    }

    private int station(double z) {
        return Math.min(STATIONS - 1, (int) (STATIONS * along.inverseLerp(z)));
    }

    /** Returns the extent along an axis. It is never quite empty, so that it can be divided by. */
    private static Range extent(List<Cut> cuts, ToDoubleFunction<Vector3dc> axis) {
        DoubleSummaryStatistics found = cuts.stream()
                .flatMap(cut -> Stream.of(cut.from, cut.to))
                .mapToDouble(axis)
                .summaryStatistics();
        return cuts.isEmpty() ? new Range(0, 1e-9) : new Range(found.getMin(), found.getMax() + 1e-9);
    }
}
