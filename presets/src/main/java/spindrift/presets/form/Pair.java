package spindrift.presets.form;

/** Two numbers that belong together, such as a position's x and z. */
public record Pair(double first, double second) {}
