package spindrift.presets.form;

/** Two numbers that belong together, such as a position's x and z. */
public record Pair(double first, double second) {
    /** From the lesser to the greater. */
    public Span span() {
        return new Span(Math.min(first, second), Math.max(first, second));
    }
}
