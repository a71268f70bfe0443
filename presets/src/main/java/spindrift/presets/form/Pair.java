package spindrift.presets.form;

/** Two numbers that belong together, such as a position's x and z. */
public record Pair(double first, double second) {
    /** Returns the range from the smaller number to the larger. */
    public Range toRange() {
        return new Range(Math.min(first, second), Math.max(first, second));
    }
}
