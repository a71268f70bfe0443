package spindrift.presets.curve;

/** How values are interpolated between keys. */
public enum Interpolation {
    /** A smooth curve that never overshoots a key. */
    PCHIP("Smooth"),
    LINEAR("Linear");

    private final String label;

    Interpolation(String label) {
        this.label = label;
    }

    Curve curveThrough(double[] xs, double[] ys) {
        return this == PCHIP ? Curve.pchip(xs, ys) : Curve.linear(xs, ys);
    }

    @Override
    public String toString() {
        return label;
    }
}
