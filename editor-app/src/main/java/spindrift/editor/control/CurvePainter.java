package spindrift.editor.control;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;

/** Draws the background of a curve graph: the grid, a reference band, the curve and the playhead. */
record CurvePainter(GraphicsContext canvas, PlotTransform plot, Quantity xQuantity) {
    static final Color GRID = Color.web("#ffffff12");
    static final Color TEXT = Color.web("#8b98a5");
    static final Color CURVE = Color.web("#4cc2ff");
    private static final Color BAND = Color.web("#8fd6a826");
    private static final Color BAND_EDGE = Color.web("#8fd6a8a0");
    private static final Color AREA = Color.web("#8fd6a848");
    static final Color PLAYHEAD = Color.web("#ffb454");
    private static final Color SHADE = Color.web("#0f1317b0");
    private static final double BIN_PIXELS = 4;
    private static final double LABEL_HALF_WIDTH = 20;
    static final Font FONT = Font.font(10.5);
    private static final double PIXELS_PER_SEGMENT = 4;

    void grid(Quantity quantity) {
        canvas.clearRect(0, 0, plot.width(), plot.height());
        canvas.setFont(FONT);
        canvas.setFill(TEXT);
        canvas.setStroke(GRID);
        canvas.setLineWidth(1);
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setTextAlign(TextAlignment.CENTER);
        for (double position : plot.xAxis()
                .ticks((xQuantity.unit().isEmpty() ? 40 : 50) / plot.columns().length())) {
            if (xQuantity.limits().contains(position)) {
                double x = Math.floor(plot.xOf(position)) + 0.5;
                canvas.strokeLine(x, plot.rows().low(), x, plot.rows().high());
                canvas.setTextAlign(
                        x + LABEL_HALF_WIDTH > canvas.getCanvas().getWidth()
                                ? TextAlignment.RIGHT
                                : TextAlignment.CENTER);
                canvas.fillText(
                        NumberText.format(position, xQuantity.unit()),
                        x,
                        plot.rows().high() + 12);
            }
        }
        canvas.setTextAlign(TextAlignment.RIGHT);
        for (double value : plot.yAxis().ticks(14 / plot.rows().length())) {
            if (quantity.limits().contains(value)) {
                double y = Math.floor(plot.yOf(value)) + 0.5;
                canvas.strokeLine(plot.columns().low(), y, plot.columns().high(), y);
                canvas.fillText(
                        NumberText.format(value, quantity.unit()),
                        plot.columns().low() - 5,
                        y,
                        plot.columns().low() - 6);
            }
        }
    }

    /** Draws a histogram of readings along the horizontal axis. */
    void histogram(List<Double> readings) {
        int[] bins = new int[(int) (plot.width() / BIN_PIXELS) + 1];
        readings.stream()
                .mapToDouble(plot::xOf)
                .filter(plot.columns()::contains)
                .forEach(x -> bins[Math.min(bins.length - 1, (int) (x / BIN_PIXELS))]++);
        double scale = 0.4 * plot.rows().length() / Arrays.stream(bins).reduce(1, Math::max);
        canvas.setFill(BAND_EDGE);
        for (int bin = 0; bin < bins.length; bin++) {
            canvas.fillRect(
                    bin * BIN_PIXELS, plot.rows().high() - scale * bins[bin], BIN_PIXELS - 1, scale * bins[bin]);
        }
        canvas.setTextAlign(TextAlignment.RIGHT);
        canvas.fillText(
                "Bars: the levels that this wind reaches",
                plot.columns().high() - 4,
                plot.rows().low());
    }

    /** Draws an emitter's interval band, dimmed outside its active range. */
    void intervalBand(DoubleFunction<Range> band, Range active) {
        fill(band, CURVE.deriveColor(0, 1, 1, 0.22));
        line(position -> band.apply(position).low(), CURVE, 1.5);
        line(position -> band.apply(position).high(), CURVE, 1.5);
        dimOutside(active);
    }

    private void fill(DoubleFunction<Range> band, Color color) {
        double[] xs = columns();
        canvas.beginPath();
        for (double x : xs) {
            canvas.lineTo(x, y(band.apply(plot.valueAtX(x)).low()));
        }
        for (int i = xs.length - 1; i >= 0; i--) {
            canvas.lineTo(xs[i], y(band.apply(plot.valueAtX(xs[i])).high()));
        }
        canvas.setFill(color);
        canvas.fill();
    }

    void band(DoubleFunction<Range> band, String caption) {
        fill(band, BAND);
        canvas.setLineDashes(3, 4);
        line(force -> band.apply(force).low(), BAND_EDGE, 1);
        canvas.setLineDashes();
        caption(caption);
    }

    /** Fills the area under a function whose values run from 0 at the bottom to 1 at the top. */
    void area(DoubleUnaryOperator fraction) {
        double bottom = plot.valueAtY(plot.rows().high());
        fill(x -> new Range(bottom, plot.valueAtY(plot.rows().lerp(1 - fraction.applyAsDouble(x)))), AREA);
    }

    /** Dims the graph outside a range of the horizontal axis. */
    void dimOutside(Range active) {
        Range columns = plot.columns();
        double left = columns.clamp(plot.xOf(active.low()));
        double right = columns.clamp(plot.xOf(active.high()));
        canvas.setFill(SHADE);
        canvas.fillRect(
                columns.low(),
                plot.rows().low() + 6,
                left - columns.low(),
                plot.rows().length() - 6);
        canvas.fillRect(
                right,
                plot.rows().low() + 6,
                columns.high() - right,
                plot.rows().length() - 6);
    }

    void caption(String text) {
        canvas.setFill(BAND_EDGE);
        canvas.setTextAlign(TextAlignment.RIGHT);
        canvas.fillText(text, plot.columns().high() - 6, plot.rows().high() - 10);
    }

    /** Draws points joined by lines. */
    void points(List<Point2D> values, Color color) {
        canvas.setStroke(color);
        canvas.setFill(color);
        canvas.setLineWidth(1.5);
        canvas.beginPath();
        values.forEach(value -> canvas.lineTo(plot.xOf(value.getX()), y(value.getY())));
        canvas.stroke();
        values.forEach(value -> canvas.fillOval(plot.xOf(value.getX()) - 2.5, y(value.getY()) - 2.5, 5, 5));
    }

    void curve(DoubleUnaryOperator curve) {
        line(curve, CURVE, 2);
    }

    void playhead(double force, double value) {
        double x = plot.xOf(force);
        if (plot.columns().contains(x)) {
            canvas.setStroke(PLAYHEAD);
            canvas.setFill(PLAYHEAD);
            canvas.setLineWidth(1);
            double bottom = plot.rows().high();
            canvas.strokeLine(x, plot.rows().low(), x, bottom);
            canvas.fillPolygon(new double[] {x, x - 5, x + 5}, new double[] {bottom - 2, bottom + 6, bottom + 6}, 3);
            canvas.fillOval(x - 3, y(value) - 3, 6, 6);
        }
    }

    private void line(DoubleUnaryOperator function, Color color, double width) {
        canvas.beginPath();
        for (double x : columns()) {
            canvas.lineTo(x, y(function.applyAsDouble(plot.valueAtX(x))));
        }
        canvas.setStroke(color);
        canvas.setLineWidth(width);
        canvas.stroke();
    }

    /** Clamps a point that is far outside the graph, which looks the same and is cheaper to draw. */
    private double y(double value) {
        return new Range(-plot.height(), 2 * plot.height()).clamp(plot.yOf(value));
    }

    /** Returns the x of each line segment across the visible part of the axis, in pixels. */
    private double[] columns() {
        Range shown = new Range(
                plot.columns().clamp(plot.xOf(xQuantity.limits().low())),
                plot.columns().clamp(plot.xOf(xQuantity.limits().high())));
        int segments = (int) (shown.length() / PIXELS_PER_SEGMENT) + 1;
        return IntStream.rangeClosed(0, segments)
                .mapToDouble(i -> shown.lerp(i / (double) segments))
                .toArray();
    }
}
