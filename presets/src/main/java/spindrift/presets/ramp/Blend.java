package spindrift.presets.ramp;

import spindrift.presets.curve.Curve;

/** How a ramp is interpolated between stops. */
public enum Blend {
    LINEAR("Linear"),
    SMOOTH("Smooth"),
    CONSTANT("Constant");

    private final String label;

    Blend(String label) {
        this.label = label;
    }

    Curve curveThrough(double[] xs, double[] ys) {
        return switch (this) {
            case LINEAR -> Curve.linear(xs, ys);
            case SMOOTH -> Curve.eased(xs, ys);
            case CONSTANT -> Curve.steps(xs, ys);
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
