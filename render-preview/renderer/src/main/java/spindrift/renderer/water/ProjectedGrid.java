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
 * The water's vertices, after Johanson (2004): a grid that a projector casts on the sea, even in its own view. The
 * projector stands over the camera and clear of the waves, and each row is cut to the {@link FrustumFootprint}.
 */
final class ProjectedGrid {
    /** A vertex is its rest position (x, z) and the width of its cell, all in metres. */
    static final List<Integer> LAYOUT = List.of(2, 1);

    /** The grid ends this many projector heights away, which is well under a pixel from the horizon. */
    private static final double FAR = 6000;

    /** In significant heights: five standard deviations. */
    private static final double MAX_WAVE_AMPLITUDE = 1.25;

    /** While waves are tall enough to show in profile, a cell is at most this many times as long as it is wide. */
    private static final double MAX_CELL_ASPECT = 4;

    /** They are until this many cells make up their height. */
    private static final double PROFILE_CELLS = 1.2;

    private static final int MAX_ROWS = 4096;

    private float[] vertices = {};
    private int[] indices = {};
    private int columns;
    private int rows;

    float[] vertices() {
        return vertices;
    }

    /** The same array for as long as its content holds. */
    int[] indices() {
        return indices;
    }

    int indexCount() {
        return Math.max(0, rows - 1) * (columns - 1) * 6;
    }

    /** {@code gain} is the most that a zone makes of the sea's height. */
    void project(Projection projection, SeaState sea, double gain, int cellPixels) {
        double reach = MAX_WAVE_AMPLITUDE * gain * sea.height() + 0.05;
        double overscan = reach * sea.choppiness();
        double height = Math.max(Math.abs(projection.position().y()), Math.max(0.6 * reach, 1));
        double cellAngle = cellPixels * projection.pixelAngle();
        FrustumFootprint footprint = new FrustumFootprint(projection, reach, FAR * height);
        double[] lines = footprint
                .depth()
                .map(depth -> lines(widened(depth, overscan), height, cellAngle, sea.height()))
                .orElse(new double[0]);
        ensureCapacity(projection.settings().width() * 6 / 5 / cellPixels + 4, lines.length);

        Range width = new Range(0, 0);
        for (int row = 0; row < rows; row++) {
            Range stretch = new Range(lines[Math.max(0, row - 1)], lines[Math.min(rows - 1, row + 1)]);
            width = footprint.width(widened(stretch, overscan)).orElse(width);
            double distance = Math.hypot(height, lines[row]);
            // Towards the horizon the rows are far apart, and only a small part of one can be in the picture's width.
            Range span = widened(width, overscan + distance * cellAngle);
            double cell = Math.max(span.length() / columns, 0.3 * stretch.length());
            fillRow(row, projection.position(), footprint, lines[row], span, cell);
        }
    }

    private static Range widened(Range span, double margin) {
        return new Range(span.low() - margin, span.high() + margin);
    }

    /** Where the rows lie along the gaze. They are counted from under the projector, so a tilt does not move them. */
    private static double[] lines(Range depth, double height, double cellAngle, double waveHeight) {
        double profileRange = Math.max(height, waveHeight / (PROFILE_CELLS * cellAngle));
        Deque<Double> lines = new ArrayDeque<>(List.of(0.0));
        for (double line = 0; (line < depth.high() || -line > depth.low()) && lines.size() < 4 * MAX_ROWS; ) {
            double distance = Math.hypot(height, line);
            double stretch =
                    Math.min(distance / height, MAX_CELL_ASPECT * Math.max(1, Math.pow(distance / profileRange, 2)));
            line += distance * cellAngle * stretch;
            lines.addFirst(-line);
            lines.addLast(line);
        }
        double[] all = lines.stream().mapToDouble(Double::doubleValue).toArray();
        return IntStream.range(0, all.length)
                .filter(i ->
                        all[Math.min(all.length - 1, i + 1)] > depth.low() && all[Math.max(0, i - 1)] < depth.high())
                .mapToDouble(i -> all[i])
                .toArray();
    }

    private void fillRow(int row, Vector3dc eye, FrustumFootprint footprint, double line, Range span, double cell) {
        Vector3dc across = footprint.across();
        Vector3dc along = footprint.along();
        for (int column = 0, at = row * columns * 3; column < columns; column++, at += 3) {
            double side = span.lerp(column / (columns - 1.0));
            vertices[at] = (float) (eye.x() + side * across.x() + line * along.x());
            vertices[at + 1] = (float) (eye.z() + side * across.z() + line * along.z());
            vertices[at + 2] = (float) cell;
        }
    }

    private void ensureCapacity(int wantedColumns, int wantedRows) {
        rows = wantedRows;
        if (wantedColumns == columns && rows * columns * 3 <= vertices.length) {
            return;
        }
        columns = wantedColumns;
        int capacity = rows + rows / 4 + 2;
        vertices = new float[capacity * columns * 3];
        indices = VertexArray.gridIndices(columns, capacity);
    }
}
