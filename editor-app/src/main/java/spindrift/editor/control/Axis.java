package spindrift.editor.control;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;

/**
 * Maps values to positions along a slider or a graph's axis.
 *
 * @param knee the axis is linear below this value and logarithmic above; 0 keeps it linear
 */
record Axis(Range range, double knee) {
    static Axis ofSlider(Quantity quantity) {
        return new Axis(quantity.slider(), quantity.knee());
    }

    double fractionOf(double value) {
        return warped().inverseLerp(warp(value));
    }

    double valueAt(double fraction) {
        double warped = warped().lerp(fraction);
        return knee == 0 ? warped : Math.signum(warped) * knee * Math.expm1(Math.min(Math.abs(warped), 40));
    }

    /** Returns the part of this axis between two fractions, which may lie outside 0 to 1. */
    Axis between(double from, double to) {
        return new Axis(new Range(valueAt(from), valueAt(to)), knee);
    }

    /** Returns round values for tick marks, at least {@code gap} apart as a fraction of the axis. */
    List<Double> ticks(double gap) {
        List<Double> ticks = new ArrayList<>();
        double minimum = range.low();
        while (minimum <= range.high()) {
            double step = roundStep(valueAt(fractionOf(minimum) + gap) - minimum);
            double tick = Decimals.round(Math.ceil(minimum / step - 1e-9) * step, 9);
            if (tick <= range.high()) {
                ticks.add(tick);
            }
            minimum = valueAt(fractionOf(tick) + gap);
        }
        return ticks;
    }

    /** Returns the smallest of 1, 2, 5, 10, 20… that is at least this length. */
    private static double roundStep(double length) {
        double decade = Math.pow(10, Math.floor(Math.log10(length)));
        return decade
                * DoubleStream.of(1, 2, 5)
                        .filter(digit -> digit * decade >= length)
                        .findFirst()
                        .orElse(10);
    }

    private Range warped() {
        return new Range(warp(range.low()), warp(range.high()));
    }

    private double warp(double value) {
        return knee == 0 ? value : Math.signum(value) * Math.log1p(Math.abs(value) / knee);
    }
}
