package spindrift.editor.control;

import spindrift.presets.form.Quantity;

/** How exactly the hand wants to move, by the keys that it holds. */
public enum DragPrecision {
    NORMAL,

    /** Shift: a tenth of the speed. */
    FINE,

    /** Ctrl: whole steps. */
    SNAP;

    /** About as many places as the hand can tell apart along a slider. */
    private static final double PLACES_ON_A_SLIDER = 200;

    static DragPrecision of(boolean shift, boolean control) {
        return control ? SNAP : shift ? FINE : NORMAL;
    }

    /** The short, allowed number nearest to a value that the pointer gave. */
    public double settle(Quantity quantity, double value) {
        double step = step(quantity, value);
        return quantity.normalise(quantity.limits().clamp(Math.rint(value / step) * step));
    }

    /** A value moved by some presses of an arrow key. */
    double nudge(Quantity quantity, double value, int presses) {
        double usual = Math.min(quantity.step(), 10 * NORMAL.step(quantity, value));
        double step = Math.max(step(quantity, value), this == FINE ? usual / 10 : usual);
        return presses == 0 ? value : settle(quantity, value + presses * step);
    }

    private double step(Quantity quantity, double value) {
        Axis axis = Axis.ofSlider(quantity);
        double place = axis.valueAt(axis.fractionOf(value) + 1 / PLACES_ON_A_SLIDER) - value;
        double decimal = Math.pow(10, Math.floor(Math.log10(Math.abs(place))));
        double step =
                switch (this) {
                    case NORMAL -> decimal;
                    case FINE -> decimal / 10;
                    case SNAP -> quantity.knee() > 0 ? Math.max(quantity.step(), 10 * decimal) : quantity.step();
                };
        return quantity.whole() ? Math.max(1, step) : step;
    }
}
