package spindrift.editor.control;

import javafx.geometry.Point2D;
import spindrift.presets.form.Span;

/** Maps between a graph's numbers and its pixels. */
record Plot(Axis across, Axis up, double width, double height) {
    private static final double LEFT = 46;
    private static final double RIGHT = 14;
    private static final double TOP = 10;
    private static final double BOTTOM = 22;

    /** From left to right. */
    Span columns() {
        return new Span(LEFT, Math.max(LEFT + 1, width - RIGHT));
    }

    /** From top to bottom. */
    Span rows() {
        return new Span(TOP, Math.max(TOP + 1, height - BOTTOM));
    }

    double xOf(double value) {
        return columns().at(across.fractionOf(value));
    }

    double yOf(double value) {
        return rows().at(1 - up.fractionOf(value));
    }

    double valueAtX(double x) {
        return across.valueAt(columns().fractionOf(x));
    }

    double valueAtY(double y) {
        return up.valueAt(1 - rows().fractionOf(y));
    }

    Plot resized(double newWidth, double newHeight) {
        return new Plot(across, up, newWidth, newHeight);
    }

    Plot panned(Point2D pixels) {
        double right = pixels.getX() / columns().length();
        double down = pixels.getY() / rows().length();
        return new Plot(across.between(-right, 1 - right), up.between(down, 1 + down), width, height);
    }

    /** Keeps a pixel in place, and shows so many times as much along each axis. */
    Plot zoomed(Point2D about, double acrossFactor, double upFactor) {
        double x = columns().fractionOf(about.getX());
        double y = 1 - rows().fractionOf(about.getY());
        return new Plot(zoomed(across, x, acrossFactor), zoomed(up, y, upFactor), width, height);
    }

    private static Axis zoomed(Axis axis, double about, double factor) {
        return axis.between(about - about * factor, about + (1 - about) * factor);
    }
}
