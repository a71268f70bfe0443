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
 * The area of sea that can appear in a picture: the view frustum, clipped to the heights that the waves can reach, seen
 * from above. It is measured from the camera, across the view direction and along it.
 */
final class FrustumFootprint {
    private final Vector3d across;
    private final Vector3d along;

    /** The corners of the clipped frustum, as (across, along). The footprint is their convex hull. */
    private final List<Vector2d> corners = new ArrayList<>();

    /**
     * Computes the footprint.
     *
     * @param amplitude how far above and below sea level the waves can be, m
     * @param far where the frustum ends, m
     */
    FrustumFootprint(Projection projection, double amplitude, double far) {
        across = projection.ray(1, 0).sub(projection.ray(0, 0)).mul(1, 0, 1).normalize();
        along = new Vector3d(across.z, 0, -across.x);
        List<Vector3d> base =
                List.of(projection.ray(-1, -1), projection.ray(1, -1), projection.ray(1, 1), projection.ray(-1, 1));
        Vector3d apex = new Vector3d(0, projection.position().y(), 0);
        base.forEach(corner -> corner.mul(far).add(apex));
        for (int i = 0; i < base.size(); i++) {
            addPartInSlab(apex, base.get(i), amplitude);
            addPartInSlab(base.get(i), base.get((i + 1) % base.size()), amplitude);
        }
    }

    Vector3dc across() {
        return across;
    }

    Vector3dc along() {
        return along;
    }

    /** Returns the footprint's extent along the view direction, or empty if no sea is visible. */
    Optional<Range> depth() {
        return span(corners.stream().mapToDouble(corner -> corner.y).summaryStatistics());
    }

    /** Returns the footprint's extent across the view direction, within a range of depths. */
    Optional<Range> width(Range depths) {
        DoubleSummaryStatistics crossings = new DoubleSummaryStatistics();
        for (Vector2d from : corners) {
            if (depths.contains(from.y)) {
                crossings.accept(from.x);
            }
            for (Vector2d to : corners) {
                addCrossing(from, to, depths.low(), crossings);
                addCrossing(from, to, depths.high(), crossings);
            }
        }
        return span(crossings);
    }

    private static void addCrossing(Vector2d from, Vector2d to, double line, DoubleSummaryStatistics crossings) {
        if (from.y < line && line < to.y) {
            crossings.accept(from.x + (to.x - from.x) * (line - from.y) / (to.y - from.y));
        }
    }

    private static Optional<Range> span(DoubleSummaryStatistics values) {
        return values.getCount() == 0 ? Optional.empty() : Optional.of(new Range(values.getMin(), values.getMax()));
    }

    private void addPartInSlab(Vector3dc from, Vector3dc to, double amplitude) {
        if (Math.min(from.y(), to.y()) > amplitude || Math.max(from.y(), to.y()) < -amplitude) {
            return;
        }
        addEnd(from, to, amplitude);
        addEnd(to, from, amplitude);
    }

    /** Adds one end of an edge, moved along the edge to the waves' heights if it lies outside them. */
    private void addEnd(Vector3dc end, Vector3dc other, double amplitude) {
        double excess = Math.abs(end.y()) - amplitude;
        Vector3d inside = end.lerp(other, excess > 0 ? excess / Math.abs(other.y() - end.y()) : 0, new Vector3d());
        corners.add(new Vector2d(inside.dot(across), inside.dot(along)));
    }
}
