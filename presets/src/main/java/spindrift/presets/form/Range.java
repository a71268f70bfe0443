package spindrift.presets.form;

/** The numbers from {@code low} to {@code high}, both included. */
public record Range(double low, double high) {
    public double length() {
        return high - low;
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    public double clamp(double value) {
        return Math.max(low, Math.min(high, value));
    }

    /** Returns the number that is {@code fraction} of the way from low to high. */
    public double lerp(double fraction) {
        return low + fraction * length();
    }

    /** Returns how far a value is from low (0) to high (1). */
    public double inverseLerp(double value) {
        return (value - low) / length();
    }
}
