package spindrift.editor.control;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import spindrift.editor.document.KeyList;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Beaufort;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackForm;
import spindrift.presets.form.TrackKey;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.track.TrackInterpolation;

/**
 * The keys of a colour or a ramp along the force axis. Each key is a swatch or a small strip to drag, over a picture of
 * the blend between them. Pressing a key or the background moves the playhead there.
 */
public final class TrackStrip<T> extends Region {
    private static final double MARGIN = 20;
    private static final double SCALE_HEIGHT = 13;
    private static final int COLUMNS = 49;
    private static final int ROWS = 12;
    private static final int LABELLED_FORCE_STEP = 2;

    private final KeyList<TrackKey<T>> keys;
    private final TrackForm<T> form;
    private final Playhead playhead;
    private final Canvas canvas = new Canvas();
    private final WritableImage blend = new WritableImage(COLUMNS, ROWS);
    private final KeyHandles<TrackKey<T>> handles;

    public TrackStrip(ValueBinding<Track<T>> track, KeyList<TrackKey<T>> keys, Playhead playhead) {
        this.keys = keys;
        this.playhead = playhead;
        form = track.get().form();
        handles = new KeyHandles<>(keys.selection(), "key", new KeyLayout());
        getStyleClass().add("track-strip");
        getChildren().addAll(canvas, handles);
        track.watch(this::paintBlend);
        playhead.position().subscribe(changed -> requestLayout());
    }

    /** Returns the colour at each place on a ramp, from 0 to 1. A plain colour is the same all along. */
    private static DoubleFunction<Color> colorsOf(Object value) {
        if (value instanceof Ramp<?> ramp) {
            DoubleFunction<double[]> sampler = ramp.sampler();
            return position -> {
                double[] channels = sampler.apply(position);
                return channels.length == 1
                        ? Color.gray(Quantity.FRACTION.limits().clamp(channels[0]))
                        : Widgets.color(Rgb.of(channels));
            };
        }
        return position -> Widgets.color((Rgb) value);
    }

    private void paintBlend(Track<T> track) {
        for (int column = 0; column < COLUMNS; column++) {
            double force = Quantity.FORCE.limits().lerp(column / (COLUMNS - 1.0));
            DoubleFunction<Color> colors = colorsOf(new TrackInterpolation(force).sample(track));
            for (int row = 0; row < ROWS; row++) {
                blend.getPixelWriter().setColor(column, row, colors.apply(row / (ROWS - 1.0)));
            }
        }
        requestLayout();
    }

    private Range columns() {
        return new Range(MARGIN, Math.max(MARGIN + 1, getWidth() - MARGIN));
    }

    private double xOf(double force) {
        return columns().lerp(Quantity.FORCE.limits().inverseLerp(force));
    }

    private double forceAt(double x) {
        return Quantity.FORCE.limits().lerp(columns().inverseLerp(x));
    }

    private double pictureHeight() {
        return Math.max(1, getHeight() - SCALE_HEIGHT);
    }

    @Override
    protected void layoutChildren() {
        handles.resize(getWidth(), getHeight());
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext paint = canvas.getGraphicsContext2D();
        paint.clearRect(0, 0, getWidth(), getHeight());
        paint.drawImage(blend, 0.5, 0, COLUMNS - 1, ROWS, MARGIN, 0, columns().length(), pictureHeight());
        paint.setFont(CurvePainter.FONT);
        paint.setFill(CurvePainter.TEXT);
        paint.setTextAlign(TextAlignment.CENTER);
        paint.setTextBaseline(VPos.TOP);
        Beaufort.wholeForces()
                .filter(force -> force % LABELLED_FORCE_STEP == 0)
                .forEach(force -> paint.fillText(String.valueOf(force), xOf(force), pictureHeight()));
        paint.setFill(CurvePainter.PLAYHEAD);
        paint.fillRect(Math.rint(xOf(playhead.position().getValue())) - 1, 0, 2, getHeight());
    }

    private final class KeyLayout implements KeyHandles.Layout<TrackKey<T>> {
        private static final double HANDLE_HALF_WIDTH = 16;

        @Override
        public Point2D positionOf(TrackKey<T> key) {
            return new Point2D(xOf(key.get(form.force())), pictureHeight() / 2);
        }

        /** A key can be grabbed anywhere above its strip, and the scale is left for the playhead. */
        @Override
        public double distance(Point2D handle, Point2D pointer) {
            return pointer.getY() > pictureHeight()
                    ? Double.POSITIVE_INFINITY
                    : KeyHandles.GRAB_PIXELS * Math.abs(handle.getX() - pointer.getX()) / HANDLE_HALF_WIDTH;
        }

        @Override
        public void grab(int handleIndex) {
            playhead.moveTo(keys.selection().get().get(form.force()));
        }

        @Override
        public TrackKey<T> moved(TrackKey<T> key, Point2D offset, DragPrecision precision) {
            return offset.getX() == 0
                    ? key
                    : key.with(
                            form.force(),
                            precision.round(
                                    Quantity.FORCE, forceAt(positionOf(key).getX() + offset.getX())));
        }

        @Override
        public TrackKey<T> nudged(TrackKey<T> key, ArrowKey arrow) {
            return key.update(form.force(), force -> arrow.precision().nudge(Quantity.FORCE, force, arrow.right()));
        }

        @Override
        public TrackKey<T> insertedAt(double x) {
            return keys.newKey().apply(DragPrecision.NORMAL.round(Quantity.FORCE, forceAt(x)));
        }

        @Override
        public void decorate(Region handle, TrackKey<T> key) {
            DoubleFunction<Color> colors = colorsOf(key.get(form.value()));
            handle.setStyle(IntStream.range(0, ROWS)
                    .mapToObj(i -> colors.apply(i / (ROWS - 1.0)).toString().replace("0x", "#"))
                    .collect(Collectors.joining(", ", "-fx-background-color: linear-gradient(to right, ", ")")));
        }

        @Override
        public Optional<DragGesture.Gesture> pressBackground(MouseEvent event) {
            return playhead.scrub(event, Quantity.FORCE, TrackStrip.this::forceAt);
        }
    }
}
