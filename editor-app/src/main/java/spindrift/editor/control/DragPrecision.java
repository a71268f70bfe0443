package spindrift.editor.control;

import spindrift.presets.form.Quantity;

/** The precision of a drag or nudge, as chosen by the modifier keys. */
public enum DragPrecision {
    NORMAL,

    /** Shift moves at a tenth of the speed. */
    FINE,

    /** Ctrl snaps to whole steps. */
    SNAP;

    /** The approximate number of distinct positions that a user can pick on a slider. */
    private static final double SLIDER_POSITIONS = 200;

    static DragPrecision of(boolean shift, boolean control) {
        return control ? SNAP : shift ? FINE : NORMAL;
    }

    /** Rounds a dragged value to the nearest allowed number at this precision. */
    public double round(Quantity quantity, double value) {
        double step = step(quantity, value);
        return quantity.normalise(quantity.limits().clamp(Math.rint(value / step) * step));
    }

    /** Returns the value after this many presses of an arrow key. */
    double nudge(Quantity quantity, double value, int presses) {
        double defaultStep = Math.min(quantity.step(), 10 * NORMAL.step(quantity, value));
        double step = Math.max(step(quantity, value), this == FINE ? defaultStep / 10 : defaultStep);
        return presses == 0 ? value : round(quantity, value + presses * step);
    }

    private double step(Quantity quantity, double value) {
        Axis axis = Axis.ofSlider(quantity);
        double resolution = axis.valueAt(axis.fractionOf(value) + 1 / SLIDER_POSITIONS) - value;
        double decimal = Math.pow(10, Math.floor(Math.log10(Math.abs(resolution))));
        double step =
                switch (this) {
                    case NORMAL -> decimal;
                    case FINE -> decimal / 10;
                    case SNAP -> quantity.knee() > 0 ? Math.max(quantity.step(), 10 * decimal) : quantity.step();
                };
        return quantity.whole() ? Math.max(1, step) : step;
    }
}
