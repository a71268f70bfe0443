package spindrift.renderer.water;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.gl.VertexArray;
import spindrift.simulation.sea.SeaState;

/**
 * The water's vertices, after Johanson (2004): a grid that is uniform in a projector's view, projected onto the sea.
 * The projector is above the camera and clear of the waves, and each row is clipped to the {@link FrustumFootprint}.
 */
final class ProjectedGrid {
    /** A vertex is its rest position (x, z) and the width of its cell, all in metres. */
    static final List<Integer> LAYOUT = List.of(2, 1);

    /** The grid ends this many projector heights away, which is well under a pixel from the horizon. */
    private static final double FAR_HEIGHTS = 6000;

    /** The amplitude in significant heights, which is five standard deviations. */
    private static final double MAX_WAVE_AMPLITUDE = 1.25;

    /**
     * How the rows are spaced while waves show in profile.
     *
     * @param maxStep the longest that a cell is, as a fraction of its distance
     * @param minWaveAngle the angle of a wave's height, radians, below which it no longer shows in profile
     */
    private record RowSpacing(double maxStep, double minWaveAngle) {
        private static final double FAST_CELL_ASPECT = 0.6;
        private static final double FAST_WAVE_CELLS = 1;
        private static final double STEP = 0.0125;
        private static final double WAVE_PIXELS = 1.5;

        static RowSpacing of(double pixelAngle, double cellPixels, boolean fastFrame) {
            double cellAngle = cellPixels * pixelAngle;
            return fastFrame
                    ? new RowSpacing(Math.max(STEP, FAST_CELL_ASPECT * cellAngle), FAST_WAVE_CELLS * cellAngle)
                    : new RowSpacing(Math.max(STEP, cellAngle), WAVE_PIXELS * pixelAngle);
        }
    }

    /** A fast frame spends its vertices on rows, because the waves' profiles matter more than their width. */
    private static final double FAST_CELL_SCALE = 4.0 / 3;

    /** A fast frame keeps waves that its large cells barely resolve, because without them the sea looks flat. */
    private static final double FAST_FILTER_SCALE = 0.3;

    private static final int MAX_ROWS = 4096;

    private float[] vertices = {};
    private int[] indices = {};
    private int columns;
    private int rows;

    float[] vertices() {
        return vertices;
    }

    /** Returns the same array for as long as its content is unchanged. */
    int[] indices() {
        return indices;
    }

    int indexCount() {
        return Math.max(0, rows - 1) * (columns - 1) * 6;
    }

    /** Builds the grid. {@code maxWaveScale} is the largest factor that a zone puts on the waves. */
    void project(Projection projection, SeaState sea, double maxWaveScale, int qualityCellPixels, boolean fastFrame) {
        double cellPixels = qualityCellPixels * (fastFrame ? FAST_CELL_SCALE : 1);
        double filterScale = fastFrame ? FAST_FILTER_SCALE : 1;
        double amplitude = MAX_WAVE_AMPLITUDE * maxWaveScale * sea.height() + 0.05;
        double overscan = amplitude * sea.maxSidewaysRatio();
        double height = Math.max(Math.abs(projection.position().y()), Math.max(0.6 * amplitude, 1));
        double cellAngle = cellPixels * projection.pixelAngle();
        RowSpacing spacing = RowSpacing.of(projection.pixelAngle(), cellPixels, fastFrame);
        FrustumFootprint footprint = new FrustumFootprint(projection, amplitude, FAR_HEIGHTS * height);
        double[] rowDistances = footprint
                .depth()
                .map(depth -> rowDistances(widened(depth, overscan), height, cellAngle, spacing, sea.height()))
                .orElse(new double[0]);
        ensureCapacity((int) (1.2 * projection.settings().squarePixelWidth() / cellPixels) + 4, rowDistances.length);

        Range width = new Range(0, 0);
        for (int row = 0; row < rows; row++) {
            Range stretch = new Range(rowDistances[Math.max(0, row - 1)], rowDistances[Math.min(rows - 1, row + 1)]);
            width = footprint.width(widened(stretch, overscan)).orElse(width);
            double distance = Math.hypot(height, rowDistances[row]);
            // Towards the horizon the rows are far apart, and only a small part of one can be in the picture's width.
            Range span = widened(width, overscan + distance * cellAngle);
            double cellSize = filterScale * Math.max(span.length() / columns, 0.3 * stretch.length());
            fillRow(row, projection.position(), footprint, rowDistances[row], span, cellSize);
        }
    }

    private static Range widened(Range span, double margin) {
        return new Range(span.low() - margin, span.high() + margin);
    }

    /**
     * Returns each row's distance along the view direction. Rows start under the projector, so tilting does not move
     * them.
     */
    private static double[] rowDistances(
            Range depth, double height, double cellAngle, RowSpacing spacing, double waveHeight) {
        double profileRange = Math.max(height, waveHeight / spacing.minWaveAngle);
        Deque<Double> rowDistances = new ArrayDeque<>(List.of(0.0));
        for (double rowDistance = 0;
                (rowDistance < depth.high() || -rowDistance > depth.low()) && rowDistances.size() < 4 * MAX_ROWS; ) {
            double distance = Math.hypot(height, rowDistance);
            double maxStep = spacing.maxStep * Math.max(1, Math.pow(distance / profileRange, 2));
            rowDistance += distance * Math.min(cellAngle * distance / height, maxStep);
            rowDistances.addFirst(-rowDistance);
            rowDistances.addLast(rowDistance);
        }
        double[] all = rowDistances.stream().mapToDouble(Double::doubleValue).toArray();
        return IntStream.range(0, all.length)
                .filter(i ->
                        all[Math.min(all.length - 1, i + 1)] > depth.low() && all[Math.max(0, i - 1)] < depth.high())
                .mapToDouble(i -> all[i])
                .toArray();
    }

    private void fillRow(
            int row, Vector3dc camera, FrustumFootprint footprint, double rowDistance, Range span, double cellSize) {
        Vector3dc across = footprint.across();
        Vector3dc along = footprint.along();
        for (int column = 0, at = row * columns * 3; column < columns; column++, at += 3) {
            double side = span.lerp(column / (columns - 1.0));
            vertices[at] = (float) (camera.x() + side * across.x() + rowDistance * along.x());
            vertices[at + 1] = (float) (camera.z() + side * across.z() + rowDistance * along.z());
            vertices[at + 2] = (float) cellSize;
        }
    }

    private void ensureCapacity(int newColumns, int newRows) {
        rows = newRows;
        if (newColumns == columns && rows * columns * 3 <= vertices.length) {
            return;
        }
        columns = newColumns;
        int capacity = rows + rows / 4 + 2;
        vertices = new float[capacity * columns * 3];
        indices = VertexArray.gridIndices(columns, capacity);
    }
}
