package spindrift.renderer.water;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.renderer.frame.Projection;

/**
 * The patch of sea that can appear in a picture: the view's pyramid, cut by the slab that the waves can reach, seen from
 * above. It is measured from the eye, across the gaze and along it.
 */
final class FrustumFootprint {
    private final Vector3d across;
    private final Vector3d along;

    /** The corners of the cut pyramid, as (across, along). The patch is their convex hull. */
    private final List<Vector2d> corners = new ArrayList<>();

    /**
     * Finds the patch.
     *
     * @param reach how far above and below sea level the waves can be, m
     * @param far where the pyramid ends, m
     */
    FrustumFootprint(Projection projection, double reach, double far) {
        across = projection.ray(1, 0).sub(projection.ray(0, 0)).mul(1, 0, 1).normalize();
        along = new Vector3d(across.z, 0, -across.x);
        List<Vector3d> base =
                List.of(projection.ray(-1, -1), projection.ray(1, -1), projection.ray(1, 1), projection.ray(-1, 1));
        Vector3d apex = new Vector3d(0, projection.position().y(), 0);
        base.forEach(corner -> corner.mul(far).add(apex));
        for (int i = 0; i < base.size(); i++) {
            addPartInSlab(apex, base.get(i), reach);
            addPartInSlab(base.get(i), base.get((i + 1) % base.size()), reach);
        }
    }

    Vector3dc across() {
        return across;
    }

    Vector3dc along() {
        return along;
    }

    /** The nearest and furthest the patch lies along the gaze; empty if no sea can be seen. */
    Optional<Range> depth() {
        return span(corners.stream().mapToDouble(corner -> corner.y).summaryStatistics());
    }

    /** The leftmost and rightmost that the patch lies within a stretch along the gaze. */
    Optional<Range> width(Range stretch) {
        DoubleSummaryStatistics found = new DoubleSummaryStatistics();
        for (Vector2d from : corners) {
            if (stretch.contains(from.y)) {
                found.accept(from.x);
            }
            for (Vector2d to : corners) {
                addCrossing(from, to, stretch.low(), found);
                addCrossing(from, to, stretch.high(), found);
            }
        }
        return span(found);
    }

    private static void addCrossing(Vector2d from, Vector2d to, double line, DoubleSummaryStatistics found) {
        if (from.y < line && line < to.y) {
            found.accept(from.x + (to.x - from.x) * (line - from.y) / (to.y - from.y));
        }
    }

    private static Optional<Range> span(DoubleSummaryStatistics values) {
        return values.getCount() == 0 ? Optional.empty() : Optional.of(new Range(values.getMin(), values.getMax()));
    }

    private void addPartInSlab(Vector3dc from, Vector3dc to, double reach) {
        if (Math.min(from.y(), to.y()) > reach || Math.max(from.y(), to.y()) < -reach) {
            return;
        }
        addEnd(from, to, reach);
        addEnd(to, from, reach);
    }

    /** Adds one end of an edge, slid along it into the slab if it lies outside. */
    private void addEnd(Vector3dc end, Vector3dc other, double reach) {
        double excess = Math.abs(end.y()) - reach;
        Vector3d inside = end.lerp(other, excess > 0 ? excess / Math.abs(other.y() - end.y()) : 0, new Vector3d());
        corners.add(new Vector2d(inside.dot(across), inside.dot(along)));
    }
}
