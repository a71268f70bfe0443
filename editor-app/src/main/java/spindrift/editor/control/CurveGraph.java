package spindrift.editor.control;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Beaufort;
import spindrift.presets.curve.Curve;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;

/**
 * Shows one keyframe channel as a curve with draggable keys. The wheel zooms, a drag on the background pans, a drag
 * along the bottom moves the playhead, and F zooms to fit.
 */
public final class CurveGraph<S extends Group<S>, K extends Group<K>> extends Region {
    /** A drag changes a key's position or value only after the pointer has moved this far along that axis. */
    private static final double DEAD_ZONE_PIXELS = 4;

    private static final double ZOOM_PER_PIXEL = 0.004;
    /** The minimum and maximum fraction of the axis that a zoom may show. */
    private static final Range ZOOM_LIMITS = new Range(0.008, 2);

    private final ValueBinding<S> section;
    private final Keyframes<S, K> keyframes;
    private final Playhead playhead;
    private final Quantity xQuantity;
    private final ObservableValue<Parameter<K, Double>> channel;
    private final Canvas canvas = new Canvas();
    private final KeyHandles<K> handles;
    private PlotTransform plot;
    private boolean zoomedByUser;

    public CurveGraph(
            ValueBinding<S> section,
            Keyframes<S, K> keyframes,
            ListSelection<K> selection,
            ObservableValue<Parameter<K, Double>> channel,
            Playhead playhead) {
        this.section = section;
        this.keyframes = keyframes;
        this.playhead = playhead;
        xQuantity = Quantity.of(keyframes.key().position());
        this.channel = channel;
        plot = fittedPlot();
        handles = new KeyHandles<>(selection, "key", new KeyLayout());
        getStyleClass().add("curve-graph");
        getChildren().addAll(canvas, handles);

        section.watch(changed -> followEdit());
        playhead.position().subscribe(changed -> requestLayout());
        channel.subscribe((before, after) -> zoomToFit());
        setOnScroll(this::zoom);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F) {
                zoomToFit();
                event.consume();
            }
        });
    }

    /** Zooms to fit the whole curve. */
    public void zoomToFit() {
        zoomedByUser = false;
        show(fittedPlot());
    }

    /** Keeps every key visible when a typed value or another preset moves one outside the graph. */
    private void followEdit() {
        if (!zoomedByUser && !handles.isPressed()) {
            zoomToFit();
        }
        requestLayout();
    }

    private PlotTransform fittedPlot() {
        Quantity quantity = quantity();
        DoubleSummaryStatistics values = section.get().get(keyframes.keys()).stream()
                .mapToDouble(key -> key.get(channel.getValue()))
                .summaryStatistics();
        Range range = new Range(
                Math.min(quantity.slider().low(), values.getMin()),
                Math.max(quantity.slider().high(), values.getMax()));
        List<K> keys = section.get().get(keyframes.keys());
        Range positions = new Range(
                Math.min(
                        xQuantity.slider().low(),
                        keys.get(0).get(keyframes.key().position())),
                Math.max(
                        xQuantity.slider().high(),
                        keys.get(keys.size() - 1).get(keyframes.key().position())));
        return new PlotTransform(
                new Axis(positions, 0).between(-0.015, 1.005),
                new Axis(range, quantity.knee()).between(-0.02, 1.03),
                getWidth(),
                getHeight());
    }

    private Quantity quantity() {
        return Quantity.of(channel.getValue());
    }

    private void show(PlotTransform shown) {
        plot = shown;
        handles.requestLayout();
        requestLayout();
    }

    /** Shift zooms only the vertical axis, and Ctrl only the horizontal. */
    private void zoom(ScrollEvent event) {
        // Some systems turn Shift and the wheel into a sideways scroll.
        double factor = Math.exp(-ZOOM_PER_PIXEL * (event.getDeltaY() + (event.isShiftDown() ? event.getDeltaX() : 0)));
        Point2D about = new Point2D(event.getX(), event.getY());
        PlotTransform zoomed =
                plot.zoomed(about, event.isShiftDown() ? 1 : factor, event.isShortcutDown() ? 1 : factor);
        double allowed = quantity().limits().length();
        boolean withinLimits = ZOOM_LIMITS.contains(zoomed.xAxis().range().length()
                        / fittedPlot().xAxis().range().length())
                && new Range(allowed / 1e5, allowed * 8)
                        .contains(zoomed.yAxis().range().length());
        if (withinLimits) {
            zoomedByUser = true;
            show(zoomed);
        }
        event.consume();
    }

    @Override
    protected void layoutChildren() {
        plot = plot.resized(getWidth(), getHeight());
        setClip(new Rectangle(getWidth(), getHeight()));
        handles.resize(getWidth(), getHeight());
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());

        CurvePainter painter = new CurvePainter(canvas.getGraphicsContext2D(), plot, xQuantity);
        Curve curve = keyframes.curve(section.get(), channel.getValue());
        painter.grid(quantity());
        if (SeaKey.HEIGHT.equals(channel.getValue())) {
            painter.band(Beaufort::heights, "The real sea: probable to maximum height");
        }
        painter.curve(curve);
        painter.playhead(
                playhead.position().getValue(), curve.at(playhead.position().getValue()));
    }

    private final class KeyLayout implements KeyHandles.Layout<K> {
        private final Parameter<K, Double> keyPosition = keyframes.key().position();

        @Override
        public Point2D positionOf(K key) {
            return new Point2D(plot.xOf(key.get(keyPosition)), plot.yOf(key.get(channel.getValue())));
        }

        @Override
        public K moved(K key, Point2D offset, DragPrecision precision) {
            Point2D point = positionOf(key).add(offset);
            double deadZone = precision == DragPrecision.FINE ? DEAD_ZONE_PIXELS / 10 : DEAD_ZONE_PIXELS;
            K moved = key;
            if (Math.abs(offset.getX()) >= deadZone) {
                moved = moved.with(keyPosition, positionAt(point.getX(), precision));
            }
            if (Math.abs(offset.getY()) >= deadZone / 2) {
                moved = moved.with(
                        channel.getValue(), zoomAware(precision).round(quantity(), plot.valueAtY(point.getY())));
            }
            return moved;
        }

        @Override
        public K nudged(K key, ArrowKey arrow) {
            return key.update(keyPosition, value -> arrow.precision().nudge(xQuantity, value, arrow.right()))
                    .update(channel.getValue(), value -> arrow.precision().nudge(quantity(), value, arrow.up()));
        }

        @Override
        public K insertedAt(double x) {
            return keyframes.newKey(section.get(), positionAt(x, DragPrecision.NORMAL));
        }

        @Override
        public Optional<DragGesture.Gesture> pressBackground(MouseEvent event) {
            if (event.getY() > plot.rows().high()
                    && event.getButton() == MouseButton.PRIMARY
                    && playhead.binding().isPresent()) {
                UndoableEdit<Double> edit = playhead.binding().get().begin("Change force");
                edit.set(positionAt(event.getX(), DragPrecision.NORMAL));
                double start = event.getX();
                return Optional.of(DragGesture.Gesture.editing(
                        edit, move -> edit.set(positionAt(start + move.offset().getX(), move.precision()))));
            }
            PlotTransform start = plot;
            Consumer<DragGesture.Move> pan = move -> {
                zoomedByUser = true;
                show(start.panned(move.offset()));
            };
            return Optional.of(DragGesture.Gesture.of(pan, () -> {}, () -> show(start)));
        }

        private double positionAt(double x, DragPrecision precision) {
            return precision.round(xQuantity, plot.valueAtX(x));
        }

        /** After zooming in, a drag uses one more decimal. */
        private DragPrecision zoomAware(DragPrecision precision) {
            return zoomedByUser && precision == DragPrecision.NORMAL ? DragPrecision.FINE : precision;
        }
    }
}
