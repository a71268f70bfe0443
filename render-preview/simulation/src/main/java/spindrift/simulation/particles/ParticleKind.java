package spindrift.simulation.particles;

/** What an airborne particle is, and how it moves. */
public enum ParticleKind {
    SPRAY(0.75, 0.7, 1.5),
    /** Solid water, which is thrown by a bow or pours off a deck. */
    SHEET(1, 0.4, 1.6),
    SMOKE(-0.02, 2.2, 4),
    MUZZLE_FLASH(0, 6, 2),
    FIRE(-0.6, 1.2, 0.3),
    SOOT(-0.12, 0.9, 4);

    /** The factor on gravity; negative if it rises. */
    final double gravityScale;

    /** How quickly it takes on the wind's velocity, per second. */
    final double drag;

    /** How many times its initial size it grows by. */
    final double growth;

    ParticleKind(double gravityScale, double drag, double growth) {
        this.gravityScale = gravityScale;
        this.drag = drag;
        this.growth = growth;
    }
}
