package spindrift.editor.control;

import javafx.geometry.Point2D;
import spindrift.presets.form.Range;

/** Maps between a graph's values and its pixels. */
record PlotTransform(Axis xAxis, Axis yAxis, double width, double height) {
    private static final double LEFT = 46;
    private static final double RIGHT = 14;
    private static final double TOP = 10;
    private static final double BOTTOM = 22;

    /** Returns the pixel range of the plot area, from left to right. */
    Range columns() {
        return new Range(LEFT, Math.max(LEFT + 1, width - RIGHT));
    }

    /** Returns the pixel range of the plot area, from top to bottom. */
    Range rows() {
        return new Range(TOP, Math.max(TOP + 1, height - BOTTOM));
    }

    double xOf(double value) {
        return columns().lerp(xAxis.fractionOf(value));
    }

    double yOf(double value) {
        return rows().lerp(1 - yAxis.fractionOf(value));
    }

    double valueAtX(double x) {
        return xAxis.valueAt(columns().inverseLerp(x));
    }

    double valueAtY(double y) {
        return yAxis.valueAt(1 - rows().inverseLerp(y));
    }

    PlotTransform resized(double newWidth, double newHeight) {
        return new PlotTransform(xAxis, yAxis, newWidth, newHeight);
    }

    PlotTransform panned(Point2D pixels) {
        double right = pixels.getX() / columns().length();
        double down = pixels.getY() / rows().length();
        return new PlotTransform(xAxis.between(-right, 1 - right), yAxis.between(down, 1 + down), width, height);
    }

    /** Zooms around a pixel. Each factor multiplies the visible range of its axis. */
    PlotTransform zoomed(Point2D centre, double xFactor, double yFactor) {
        double x = columns().inverseLerp(centre.getX());
        double y = 1 - rows().inverseLerp(centre.getY());
        return new PlotTransform(zoomed(xAxis, x, xFactor), zoomed(yAxis, y, yFactor), width, height);
    }

    private static Axis zoomed(Axis axis, double centre, double factor) {
        return axis.between(centre - centre * factor, centre + (1 - centre) * factor);
    }
}
