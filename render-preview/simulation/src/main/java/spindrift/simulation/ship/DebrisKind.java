package spindrift.simulation.ship;

/** What a piece of debris is. */
public enum DebrisKind {
    CANNONBALL(0.2, 7),
    PLANK(0.12, 0.45),
    BARREL(0.46, 0.42);

    /** Half its thickness, m. */
    final double radius;

    /** Relative to that of water. */
    final double density;

    DebrisKind(double radius, double density) {
        this.radius = radius;
        this.density = density;
    }
}
