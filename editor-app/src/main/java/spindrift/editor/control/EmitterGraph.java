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
 * An emitter's table as a band of waits over the wind's loudness. Each row has two grips, and a drag inside the band
 * moves all of it. Behind it are the levels that the wind really reaches.
 */
public final class EmitterGraph extends Region {
    private static final Quantity WAIT = EmitterRow.WAIT.logarithmicAbove(1);
    private static final double STEADY_PIXELS = 4;
    private static final double CAPTION_PIXELS = 8;

    private final ValueBinding<Emitter> emitter;
    private final ListSelection<EmitterRow> rows;
    private final ObservableValue<List<Double>> levels;
    private final ObservableValue<Double> rms;
    private final Canvas back = new Canvas();
    private final Region cursor = Widgets.region("cursor");
    private final KeyHandles<EmitterRow> handles;
    private final DependencyTracker dependencies = DependencyTracker.onChange(this::requestLayout);
    private PlotTransform plot;

    /** Takes the meter's readings over a rehearsal, and its reading now. */
    public EmitterGraph(
            ValueBinding<Emitter> emitter,
            ListSelection<EmitterRow> rows,
            ObservableValue<List<Double>> levels,
            ObservableValue<Double> rms) {
        this.emitter = emitter;
        this.rows = rows;
        this.levels = levels;
        this.rms = rms;
        plot = framed();
        handles = new KeyHandles<>(rows, "row", new RowLayout());
        getStyleClass().addAll("curve-graph", "band-graph");
        cursor.setManaged(false);
        getChildren().addAll(back, cursor, handles);

        handles.pressedProperty().subscribe(this::requestLayout);
        rms.subscribe(level -> showCursor());
    }

    private PlotTransform framed() {
        List<EmitterRow> table = rows.list().get();
        double longest = table.stream()
                .mapToDouble(row -> row.waits().high())
                .reduce(WAIT.slider().high(), Math::max);
        double quietest = Math.min(Decibels.RMS.slider().low(), table.get(0).get(EmitterRow.RMS));
        return new PlotTransform(
                new Axis(new Range(quietest - 0.5, 0.5), 0),
                new Axis(new Range(0, 1.3 * longest), WAIT.knee()),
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
        plot = handles.isPressed() ? plot : framed();
        handles.resize(getWidth(), getHeight());
        handles.requestLayout();
        handles.layout();
        back.setWidth(getWidth());
        back.setHeight(getHeight());
        dependencies.run(in -> paint(in.get(emitter.value()), in.get(levels)));
        showCursor();
    }

    private void paint(Emitter shown, List<Double> readings) {
        CurvePainter painter = new CurvePainter(back.getGraphicsContext2D(), plot, Decibels.RMS);
        painter.grid(WAIT);
        painter.waits(shown::waits, shown.get(Emitter.ACTIVE).toRange());
        painter.histogram(readings);
    }

    private final class RowLayout implements KeyHandles.Layout<EmitterRow> {
        private boolean longest;

        @Override
        public Point2D placeOf(EmitterRow row) {
            return gripsOf(row).get(longest ? 1 : 0);
        }

        @Override
        public List<Point2D> gripsOf(EmitterRow row) {
            double x = plot.xOf(row.get(EmitterRow.RMS));
            return List.of(
                    new Point2D(x, plot.yOf(row.waits().low())),
                    new Point2D(x, plot.yOf(row.waits().high())));
        }

        @Override
        public void grab(int grip) {
            longest = grip == 1;
        }

        @Override
        public EmitterRow moved(EmitterRow row, Point2D offset, DragPrecision precision) {
            Point2D place = placeOf(row).add(offset);
            EmitterRow moved = Math.abs(offset.getX()) < STEADY_PIXELS
                    ? row
                    : row.with(EmitterRow.RMS, precision.settle(Decibels.RMS, plot.valueAtX(place.getX())));
            return offset.getY() == 0 ? moved : withGrip(moved, waitAt(place.getY(), precision));
        }

        @Override
        public EmitterRow nudged(EmitterRow row, ArrowKey arrow) {
            double wait = longest ? row.waits().high() : row.waits().low();
            return withGrip(
                    row.update(EmitterRow.RMS, level -> arrow.precision().nudge(Decibels.RMS, level, arrow.right())),
                    arrow.precision().nudge(WAIT, wait, arrow.up()));
        }

        /** One grip pushes the other along, in place of passing it. */
        private EmitterRow withGrip(EmitterRow row, double wait) {
            Range waits = row.waits();
            return row.with(
                    EmitterRow.INTERVAL,
                    longest
                            ? new Pair(Math.min(wait, waits.low()), wait)
                            : new Pair(wait, Math.max(wait, waits.high())));
        }

        @Override
        public EmitterRow insertedAt(double x) {
            return emitter.get().rowAt(DragPrecision.NORMAL.settle(Decibels.RMS, plot.valueAtX(x)));
        }

        @Override
        public Optional<DragGesture.Gesture> pressBeside(MouseEvent event) {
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
            List<Point2D> grips = gripsOf(row).stream().map(move.offset()::add).toList();
            double level = Math.abs(move.offset().getX()) < STEADY_PIXELS
                    ? row.get(EmitterRow.RMS)
                    : move.precision()
                            .settle(Decibels.RMS, plot.valueAtX(grips.get(0).getX()));
            return EmitterRow.of(
                    level,
                    waitAt(grips.get(0).getY(), move.precision()),
                    waitAt(grips.get(1).getY(), move.precision()));
        }

        private double waitAt(double y, DragPrecision precision) {
            return precision.settle(WAIT, Math.max(WAIT.slider().low(), plot.valueAtY(y)));
        }
    }
}
