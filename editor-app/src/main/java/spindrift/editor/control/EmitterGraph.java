package spindrift.editor.control;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Decibels;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;

/**
 * Shows an emitter's table as a band of intervals over the wind's loudness. Each row has two handles, and a drag inside
 * the band moves the whole band. A histogram behind it shows the levels that the wind reaches.
 */
public final class EmitterGraph extends Region {
    private static final Quantity INTERVAL = EmitterRow.WAIT.logarithmicAbove(1);
    private static final double DEAD_ZONE_PIXELS = 4;
    private static final double CAPTION_PIXELS = 8;

    private final ValueBinding<Emitter> emitter;
    private final ListSelection<EmitterRow> rows;
    private final ObservableValue<List<Double>> levels;
    private final ObservableValue<Double> rms;
    private final Canvas canvas = new Canvas();
    private final Region cursor = Widgets.region("cursor");
    private final KeyHandles<EmitterRow> handles;
    private final DependencyTracker dependencies = DependencyTracker.onChange(this::requestLayout);
    private PlotTransform plot;

    /** {@code levels} are the meter's readings during a rehearsal, and {@code rms} is its current reading. */
    public EmitterGraph(
            ValueBinding<Emitter> emitter,
            ListSelection<EmitterRow> rows,
            ObservableValue<List<Double>> levels,
            ObservableValue<Double> rms) {
        this.emitter = emitter;
        this.rows = rows;
        this.levels = levels;
        this.rms = rms;
        plot = fittedPlot();
        handles = new KeyHandles<>(rows, "row", new RowLayout());
        getStyleClass().addAll("curve-graph", "band-graph");
        cursor.setManaged(false);
        getChildren().addAll(canvas, cursor, handles);

        handles.pressedProperty().subscribe(this::requestLayout);
        rms.subscribe(level -> showCursor());
    }

    private PlotTransform fittedPlot() {
        List<EmitterRow> table = rows.list().get();
        double longest = table.stream()
                .mapToDouble(row -> row.waits().high())
                .reduce(INTERVAL.slider().high(), Math::max);
        double quietest = Math.min(Decibels.RMS.slider().low(), table.get(0).get(EmitterRow.RMS));
        return new PlotTransform(
                new Axis(new Range(quietest - 0.5, 0.5), 0),
                new Axis(new Range(0, 1.3 * longest), INTERVAL.knee()),
                getWidth(),
                getHeight());
    }

    private void showCursor() {
        double x = plot.columns().clamp(plot.xOf(rms.getValue()));
        cursor.resizeRelocate(
                x, plot.rows().low() + CAPTION_PIXELS, 1.5, plot.rows().length() - CAPTION_PIXELS);
    }

    @Override
    protected void layoutChildren() {
        plot = handles.isPressed() ? plot : fittedPlot();
        handles.resize(getWidth(), getHeight());
        handles.requestLayout();
        handles.layout();
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        dependencies.run(in -> paint(in.get(emitter.value()), in.get(levels)));
        showCursor();
    }

    private void paint(Emitter shown, List<Double> readings) {
        CurvePainter painter = new CurvePainter(canvas.getGraphicsContext2D(), plot, Decibels.RMS);
        painter.grid(INTERVAL);
        painter.intervalBand(shown::waits, shown.get(Emitter.ACTIVE).toRange());
        painter.histogram(readings);
    }

    private final class RowLayout implements KeyHandles.Layout<EmitterRow> {
        private boolean longest;

        @Override
        public Point2D positionOf(EmitterRow row) {
            return handlesOf(row).get(longest ? 1 : 0);
        }

        @Override
        public List<Point2D> handlesOf(EmitterRow row) {
            double x = plot.xOf(row.get(EmitterRow.RMS));
            return List.of(
                    new Point2D(x, plot.yOf(row.waits().low())),
                    new Point2D(x, plot.yOf(row.waits().high())));
        }

        @Override
        public void grab(int handle) {
            longest = handle == 1;
        }

        @Override
        public EmitterRow moved(EmitterRow row, Point2D offset, DragPrecision precision) {
            Point2D point = positionOf(row).add(offset);
            EmitterRow moved = Math.abs(offset.getX()) < DEAD_ZONE_PIXELS
                    ? row
                    : row.with(EmitterRow.RMS, precision.round(Decibels.RMS, plot.valueAtX(point.getX())));
            return offset.getY() == 0 ? moved : withHandleAt(moved, intervalAt(point.getY(), precision));
        }

        @Override
        public EmitterRow nudged(EmitterRow row, ArrowKey arrow) {
            double interval = longest ? row.waits().high() : row.waits().low();
            return withHandleAt(
                    row.update(EmitterRow.RMS, level -> arrow.precision().nudge(Decibels.RMS, level, arrow.right())),
                    arrow.precision().nudge(INTERVAL, interval, arrow.up()));
        }

        /** A handle pushes the other one along instead of crossing it. */
        private EmitterRow withHandleAt(EmitterRow row, double interval) {
            Range waits = row.waits();
            return row.with(
                    EmitterRow.INTERVAL,
                    longest
                            ? new Pair(Math.min(interval, waits.low()), interval)
                            : new Pair(interval, Math.max(interval, waits.high())));
        }

        @Override
        public EmitterRow insertedAt(double x) {
            return emitter.get().rowAt(DragPrecision.NORMAL.round(Decibels.RMS, plot.valueAtX(x)));
        }

        @Override
        public Optional<DragGesture.Gesture> pressBackground(MouseEvent event) {
            if (!emitter.get().waits(plot.valueAtX(event.getX())).contains(plot.valueAtY(event.getY()))) {
                return Optional.empty();
            }
            List<EmitterRow> before = rows.list().get();
            UndoableEdit<List<EmitterRow>> edit = rows.list().begin("Move band");
            return Optional.of(DragGesture.Gesture.editing(
                    edit,
                    move -> edit.set(
                            before.stream().map(row -> shifted(row, move)).toList())));
        }

        private EmitterRow shifted(EmitterRow row, DragGesture.Move move) {
            List<Point2D> points =
                    handlesOf(row).stream().map(move.offset()::add).toList();
            double level = Math.abs(move.offset().getX()) < DEAD_ZONE_PIXELS
                    ? row.get(EmitterRow.RMS)
                    : move.precision()
                            .round(Decibels.RMS, plot.valueAtX(points.get(0).getX()));
            return EmitterRow.of(
                    level,
                    intervalAt(points.get(0).getY(), move.precision()),
                    intervalAt(points.get(1).getY(), move.precision()));
        }

        private double intervalAt(double y, DragPrecision precision) {
            return precision.round(INTERVAL, Math.max(INTERVAL.slider().low(), plot.valueAtY(y)));
        }
    }
}
