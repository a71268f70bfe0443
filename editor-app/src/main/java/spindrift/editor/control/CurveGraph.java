package spindrift.editor.control;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.KeyList;
import spindrift.editor.document.SettingLocation;
import spindrift.presets.Beaufort;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;

/**
 * Shows one keyframe channel as a curve with draggable keys. The wheel zooms, a drag on the background pans, a drag
 * along the bottom moves the playhead, and F zooms to fit.
 */
public final class CurveGraph<K extends Group<K>> extends Region {
    /** A drag changes a key's position or value only after the pointer has moved this far along that axis. */
    private static final double DEAD_ZONE_PIXELS = 4;

    private static final double ZOOM_PER_PIXEL = 0.004;
    /** The minimum and maximum fraction of the axis that a zoom may show. */
    private static final Range ZOOM_LIMITS = new Range(0.008, 2);

    private final KeyList<K> keys;
    private final Function<Inputs, DoubleUnaryOperator> curve;
    private final Optional<Playhead> playhead;
    private final DependencyTracker painted = DependencyTracker.onChange(this::requestLayout);
    private BiConsumer<CurvePainter, Inputs> backdrop = (painter, in) -> {};
    private final Quantity xQuantity;
    private final ObservableValue<Parameter<K, Double>> channel;
    private final Canvas canvas = new Canvas();
    private final KeyHandles<K> handles;
    private PlotTransform plot;
    private boolean zoomedByUser;

    /** {@code curve} returns the function through the keys' values of the current channel. */
    public CurveGraph(
            KeyList<K> keys,
            ObservableValue<Parameter<K, Double>> channel,
            Function<Inputs, DoubleUnaryOperator> curve,
            Optional<Playhead> playhead) {
        this.keys = keys;
        this.channel = channel;
        this.curve = curve;
        this.playhead = playhead;
        xQuantity = Quantity.of(keys.position());
        plot = fittedPlot();
        handles = new KeyHandles<>(keys.selection(), "key", new KeyLayout());
        getStyleClass().add("curve-graph");
        getChildren().addAll(canvas, handles);

        keys.selection().list().watch(changed -> followEdit());
        channel.subscribe((before, after) -> zoomToFit());
        setOnScroll(this::zoom);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F) {
                zoomToFit();
                event.consume();
            }
        });
    }

    /** Sets what is painted between the grid and the curve. */
    void setBackdrop(BiConsumer<CurvePainter, Inputs> painter) {
        backdrop = painter;
    }

    public Button zoomToFitButton() {
        return Widgets.button("frame-curve", Feather.MAXIMIZE, "", "Zoom to fit the curve (F)", this::zoomToFit);
    }

    private void zoomToFit() {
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
        return new PlotTransform(
                fittedAxis(keys.position()).between(-0.015, 1.005),
                fittedAxis(channel.getValue()).between(-0.02, 1.03),
                getWidth(),
                getHeight());
    }

    /** Returns an axis that covers a number's slider and its value in every key. */
    private Axis fittedAxis(Parameter<K, Double> number) {
        Quantity quantity = Quantity.of(number);
        DoubleSummaryStatistics values =
                keys.all().stream().mapToDouble(key -> key.get(number)).summaryStatistics();
        return new Axis(
                new Range(
                        Math.min(quantity.slider().low(), values.getMin()),
                        Math.max(quantity.slider().high(), values.getMax())),
                quantity.knee());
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

        painted.run(this::paint);
    }

    private void paint(Inputs in) {
        CurvePainter painter = new CurvePainter(canvas.getGraphicsContext2D(), plot, xQuantity);
        DoubleUnaryOperator function = curve.apply(in);
        painter.grid(quantity());
        if (SeaKey.HEIGHT.equals(channel.getValue())) {
            painter.band(Beaufort::heights, "The real sea: probable to maximum height");
        }
        backdrop.accept(painter, in);
        painter.curve(function);
        playhead.map(shown -> in.get(shown.position()))
                .ifPresent(position -> painter.playhead(position, function.applyAsDouble(position)));
    }

    private final class KeyLayout implements KeyHandles.Layout<K> {
        private final Parameter<K, Double> keyPosition = keys.position();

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
                moved = withValue(moved, zoomAware(precision).round(quantity(), plot.valueAtY(point.getY())));
            }
            return moved;
        }

        @Override
        public K nudged(K key, ArrowKey arrow) {
            K moved = key.update(keyPosition, position -> arrow.precision().nudge(xQuantity, position, arrow.right()));
            return withValue(moved, arrow.precision().nudge(quantity(), key.get(channel.getValue()), arrow.up()));
        }

        /** The value may itself be keyed by force, as an equaliser's gain may. */
        private K withValue(K key, double value) {
            return SettingLocation.writer(channel.getValue(), keys.selection().location())
                    .apply(key, value);
        }

        @Override
        public K insertedAt(double x) {
            return keys.newKey().apply(positionAt(x, DragPrecision.NORMAL));
        }

        @Override
        public Optional<DragGesture.Gesture> pressBackground(MouseEvent event) {
            Optional<DragGesture.Gesture> scrub = playhead.filter(
                            unused -> event.getY() > plot.rows().high())
                    .flatMap(shown -> shown.scrub(event, xQuantity, plot::valueAtX));
            if (scrub.isPresent()) {
                return scrub;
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
