package spindrift.presets.form;

/** Two numbers that belong together, such as a position's x and z. */
public record Pair(double first, double second) {
    /** From the lesser to the greater. */
    public Range span() {
        return new Range(Math.min(first, second), Math.max(first, second));
    }
}
