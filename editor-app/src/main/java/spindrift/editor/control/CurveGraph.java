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
 * One channel of some keyframes as a curve, with keys to drag. The wheel zooms, a drag beside the keys pans,
 * a drag along the bottom moves the playhead, and F frames.
 */
public final class CurveGraph<S extends Group<S>, K extends Group<K>> extends Region {
    /** A key's place and value each stay as they are until the hand has moved this far along their axis. */
    private static final double STEADY_PIXELS = 4;

    private static final double ZOOM_PER_PIXEL = 0.004;
    /** The parts of the axis that a zoom may show. */
    private static final Range SHOWN = new Range(0.008, 2);

    private final ValueBinding<S> section;
    private final Keyframes<S, K> keyframes;
    private final Playhead playhead;
    private final Quantity across;
    private final ObservableValue<Parameter<K, Double>> channel;
    private final Canvas canvas = new Canvas();
    private final KeyHandles<K> handles;
    private PlotTransform plot;
    private boolean zoomedByHand;

    public CurveGraph(
            ValueBinding<S> section,
            Keyframes<S, K> keyframes,
            ListSelection<K> selection,
            ObservableValue<Parameter<K, Double>> channel,
            Playhead playhead) {
        this.section = section;
        this.keyframes = keyframes;
        this.playhead = playhead;
        across = Quantity.of(keyframes.key().position());
        this.channel = channel;
        plot = framed();
        handles = new KeyHandles<>(selection, "key", new KeyLayout());
        getStyleClass().add("curve-graph");
        getChildren().addAll(canvas, handles);

        section.watch(changed -> followEdit());
        playhead.place().subscribe(changed -> requestLayout());
        channel.subscribe((before, after) -> frame());
        setOnScroll(this::zoom);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F) {
                frame();
                event.consume();
            }
        });
    }

    /** Shows the whole curve. */
    public void frame() {
        zoomedByHand = false;
        show(framed());
    }

    /** Keeps every key in sight when a typed value or another preset puts one beyond the edge. */
    private void followEdit() {
        if (!zoomedByHand && !handles.isPressed()) {
            frame();
        }
        requestLayout();
    }

    private PlotTransform framed() {
        Quantity quantity = quantity();
        DoubleSummaryStatistics values = section.get().get(keyframes.keys()).stream()
                .mapToDouble(key -> key.get(channel.getValue()))
                .summaryStatistics();
        Range range = new Range(
                Math.min(quantity.slider().low(), values.getMin()),
                Math.max(quantity.slider().high(), values.getMax()));
        List<K> keys = section.get().get(keyframes.keys());
        Range places = new Range(
                Math.min(across.slider().low(), keys.get(0).get(keyframes.key().position())),
                Math.max(
                        across.slider().high(),
                        keys.get(keys.size() - 1).get(keyframes.key().position())));
        return new PlotTransform(
                new Axis(places, 0).between(-0.015, 1.005),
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

    /** Shift keeps the zoom to the values, Ctrl to the places. */
    private void zoom(ScrollEvent event) {
        // Some systems turn Shift and the wheel into a sideways scroll.
        double factor = Math.exp(-ZOOM_PER_PIXEL * (event.getDeltaY() + (event.isShiftDown() ? event.getDeltaX() : 0)));
        Point2D about = new Point2D(event.getX(), event.getY());
        PlotTransform zoomed =
                plot.zoomed(about, event.isShiftDown() ? 1 : factor, event.isShortcutDown() ? 1 : factor);
        double allowed = quantity().limits().length();
        boolean sensible = SHOWN.contains(zoomed.across().range().length()
                        / framed().across().range().length())
                && new Range(allowed / 1e5, allowed * 8)
                        .contains(zoomed.up().range().length());
        if (sensible) {
            zoomedByHand = true;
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

        CurvePainter painter = new CurvePainter(canvas.getGraphicsContext2D(), plot, across);
        Curve curve = keyframes.curve(section.get(), channel.getValue());
        painter.grid(quantity());
        if (SeaKey.HEIGHT.equals(channel.getValue())) {
            painter.band(Beaufort::heights, "The real sea: probable to greatest height");
        }
        painter.curve(curve);
        painter.playhead(playhead.place().getValue(), curve.at(playhead.place().getValue()));
    }

    private final class KeyLayout implements KeyHandles.Layout<K> {
        private final Parameter<K, Double> keyPlace = keyframes.key().position();

        @Override
        public Point2D placeOf(K key) {
            return new Point2D(plot.xOf(key.get(keyPlace)), plot.yOf(key.get(channel.getValue())));
        }

        @Override
        public K moved(K key, Point2D offset, DragPrecision precision) {
            Point2D place = placeOf(key).add(offset);
            double steady = precision == DragPrecision.FINE ? STEADY_PIXELS / 10 : STEADY_PIXELS;
            K moved = key;
            if (Math.abs(offset.getX()) >= steady) {
                moved = moved.with(keyPlace, placeAt(place.getX(), precision));
            }
            if (Math.abs(offset.getY()) >= steady / 2) {
                moved = moved.with(
                        channel.getValue(), zoomAware(precision).settle(quantity(), plot.valueAtY(place.getY())));
            }
            return moved;
        }

        @Override
        public K nudged(K key, ArrowKey arrow) {
            return key.update(keyPlace, value -> arrow.precision().nudge(across, value, arrow.right()))
                    .update(channel.getValue(), value -> arrow.precision().nudge(quantity(), value, arrow.up()));
        }

        @Override
        public K insertedAt(double x) {
            return keyframes.newKey(section.get(), placeAt(x, DragPrecision.NORMAL));
        }

        @Override
        public Optional<DragGesture.Gesture> pressBeside(MouseEvent event) {
            if (event.getY() > plot.rows().high()
                    && event.getButton() == MouseButton.PRIMARY
                    && playhead.dial().isPresent()) {
                UndoableEdit<Double> edit = playhead.dial().get().begin("Change force");
                edit.set(placeAt(event.getX(), DragPrecision.NORMAL));
                double start = event.getX();
                return Optional.of(DragGesture.Gesture.editing(
                        edit, move -> edit.set(placeAt(start + move.offset().getX(), move.precision()))));
            }
            PlotTransform start = plot;
            Consumer<DragGesture.Move> pan = move -> {
                zoomedByHand = true;
                show(start.panned(move.offset()));
            };
            return Optional.of(DragGesture.Gesture.of(pan, () -> {}, () -> show(start)));
        }

        private double placeAt(double x, DragPrecision precision) {
            return precision.settle(across, plot.valueAtX(x));
        }

        /** Whoever has zoomed in wants the next digit. */
        private DragPrecision zoomAware(DragPrecision precision) {
            return zoomedByHand && precision == DragPrecision.NORMAL ? DragPrecision.FINE : precision;
        }
    }
}
