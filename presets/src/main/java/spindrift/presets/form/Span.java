package spindrift.presets.form;

/** The numbers from {@code low} to {@code high}, both included. */
public record Span(double low, double high) {
    public double length() {
        return high - low;
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    public double clamp(double value) {
        return Math.max(low, Math.min(high, value));
    }

    /** The number that lies {@code fraction} of the way from low to high. */
    public double at(double fraction) {
        return low + fraction * length();
    }

    /** The inverse of {@link #at}. */
    public double fractionOf(double value) {
        return (value - low) / length();
    }
}
