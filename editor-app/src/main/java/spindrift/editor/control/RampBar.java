package spindrift.editor.control;

import java.util.function.DoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampForm;
import spindrift.presets.ramp.Stop;

/** Shows a ramp as a colour strip with draggable stops. */
public final class RampBar<V> extends Region {
    private static final int TEXELS = 512;
    private static final double MARGIN = 8;
    private static final double HANDLE_HEIGHT = 14;
    private static final int CHECKER_PIXELS = 6;

    private final ValueBinding<Ramp<V>> ramp;
    private final RampForm<V> form;
    private final Canvas canvas = new Canvas();
    private final WritableImage strip = new WritableImage(TEXELS, 1);
    private final KeyHandles<Stop<V>> handles;

    public RampBar(ValueBinding<Ramp<V>> ramp, ListSelection<Stop<V>> selection) {
        this.ramp = ramp;
        form = ramp.get().form();
        handles = new KeyHandles<>(selection, "stop", new StopLayout());
        getStyleClass().add("ramp-bar");
        getChildren().addAll(canvas, handles);
        ramp.watch(changed -> {
            DoubleFunction<double[]> sampler = changed.sampler();
            for (int x = 0; x < TEXELS; x++) {
                strip.getPixelWriter().setColor(x, 0, displayColor(sampler.apply(x / (TEXELS - 1.0))));
            }
            requestLayout();
        });
    }

    /** Returns a thumbnail of a ramp. */
    public static Node preview(Ramp<?> ramp) {
        DoubleFunction<double[]> sampler = ramp.sampler();
        Canvas canvas = new Canvas(72, 14);
        for (int x = 0; x < canvas.getWidth(); x++) {
            canvas.getGraphicsContext2D().setFill(displayColor(sampler.apply(x / (canvas.getWidth() - 1))));
            canvas.getGraphicsContext2D().fillRect(x, 0, 1, canvas.getHeight());
        }
        return canvas;
    }

    /** Three channels are shown as a colour, and one channel as the opacity of white over the checkerboard. */
    private static Color displayColor(double[] channels) {
        return channels.length == 1
                ? Color.gray(1, Quantity.FRACTION.limits().clamp(channels[0]))
                : Widgets.color(Rgb.of(channels));
    }

    /** Returns the pixel range of the strip in a bar of this width. */
    static Range columns(double width) {
        return new Range(MARGIN, Math.max(MARGIN + 1, width - MARGIN));
    }

    private Range columns() {
        return columns(getWidth());
    }

    @Override
    protected void layoutChildren() {
        handles.resize(getWidth(), getHeight());
        canvas.relocate(MARGIN, 0);
        canvas.setWidth(columns().length());
        canvas.setHeight(Math.max(1, getHeight() - HANDLE_HEIGHT));
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setFill(Color.gray(0.1));
        graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (form.value().type() instanceof Quantity) {
            paintCheckers(graphics);
        }
        graphics.setImageSmoothing(false);
        graphics.drawImage(strip, 0, 0, canvas.getWidth(), canvas.getHeight());
    }

    private void paintCheckers(GraphicsContext graphics) {
        graphics.setFill(Color.gray(0.28));
        for (int row = 0; row * CHECKER_PIXELS < canvas.getHeight(); row++) {
            for (int column = row % 2; column * CHECKER_PIXELS < canvas.getWidth(); column += 2) {
                graphics.fillRect(column * CHECKER_PIXELS, row * CHECKER_PIXELS, CHECKER_PIXELS, CHECKER_PIXELS);
            }
        }
    }

    private final class StopLayout implements KeyHandles.Layout<Stop<V>> {
        @Override
        public Point2D positionOf(Stop<V> stop) {
            return new Point2D(columns().lerp(stop.get(form.at())), getHeight() - HANDLE_HEIGHT / 2 - 2);
        }

        /** A stop can be grabbed anywhere on the strip above it. */
        @Override
        public double distance(Point2D handle, Point2D pointer) {
            return Math.abs(handle.getX() - pointer.getX());
        }

        @Override
        public Stop<V> moved(Stop<V> stop, Point2D offset, DragPrecision precision) {
            return offset.getX() == 0
                    ? stop
                    : stop.with(form.at(), positionAt(positionOf(stop).getX() + offset.getX(), precision));
        }

        @Override
        public Stop<V> nudged(Stop<V> stop, ArrowKey arrow) {
            return stop.update(form.at(), at -> arrow.precision().nudge(Quantity.FRACTION, at, arrow.right()));
        }

        @Override
        public Stop<V> insertedAt(double x) {
            double position = positionAt(x, DragPrecision.NORMAL);
            return form.stop(position, ramp.get().at(position));
        }

        @Override
        public void decorate(Region handle, Stop<V> stop) {
            Object value = stop.get(form.value());
            Color color = value instanceof Rgb rgb ? Widgets.color(rgb) : Color.gray((Double) value);
            handle.setBackground(Background.fill(color));
        }

        private double positionAt(double x, DragPrecision precision) {
            return precision.round(Quantity.FRACTION, columns().inverseLerp(x));
        }
    }
}
