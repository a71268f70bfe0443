package spindrift.editor.control;

import javafx.geometry.Point2D;
import spindrift.presets.form.Range;

/** Maps between a graph's numbers and its pixels. */
record PlotTransform(Axis across, Axis up, double width, double height) {
    private static final double LEFT = 46;
    private static final double RIGHT = 14;
    private static final double TOP = 10;
    private static final double BOTTOM = 22;

    /** From left to right. */
    Range columns() {
        return new Range(LEFT, Math.max(LEFT + 1, width - RIGHT));
    }

    /** From top to bottom. */
    Range rows() {
        return new Range(TOP, Math.max(TOP + 1, height - BOTTOM));
    }

    double xOf(double value) {
        return columns().lerp(across.fractionOf(value));
    }

    double yOf(double value) {
        return rows().lerp(1 - up.fractionOf(value));
    }

    double valueAtX(double x) {
        return across.valueAt(columns().inverseLerp(x));
    }

    double valueAtY(double y) {
        return up.valueAt(1 - rows().inverseLerp(y));
    }

    PlotTransform resized(double newWidth, double newHeight) {
        return new PlotTransform(across, up, newWidth, newHeight);
    }

    PlotTransform panned(Point2D pixels) {
        double right = pixels.getX() / columns().length();
        double down = pixels.getY() / rows().length();
        return new PlotTransform(across.between(-right, 1 - right), up.between(down, 1 + down), width, height);
    }

    /** Keeps a pixel in place, and shows so many times as much along each axis. */
    PlotTransform zoomed(Point2D about, double acrossFactor, double upFactor) {
        double x = columns().inverseLerp(about.getX());
        double y = 1 - rows().inverseLerp(about.getY());
        return new PlotTransform(zoomed(across, x, acrossFactor), zoomed(up, y, upFactor), width, height);
    }

    private static Axis zoomed(Axis axis, double about, double factor) {
        return axis.between(about - about * factor, about + (1 - about) * factor);
    }
}
