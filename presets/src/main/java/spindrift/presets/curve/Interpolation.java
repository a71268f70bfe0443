package spindrift.presets.curve;

/** How values run between keys. */
public enum Interpolation {
    /** A smooth curve that never overshoots a key. */
    PCHIP("Smooth"),
    LINEAR("Linear");

    private final String label;

    Interpolation(String label) {
        this.label = label;
    }

    Curve through(double[] xs, double[] ys) {
        return this == PCHIP ? Curve.pchip(xs, ys) : Curve.lines(xs, ys);
    }

    @Override
    public String toString() {
        return label;
    }
}
