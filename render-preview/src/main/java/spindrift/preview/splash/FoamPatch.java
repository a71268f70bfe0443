package spindrift.preview.splash;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Wake;

/** A particle on the water. It has no look of its own: it raises the density of the ocean's foam around it. */
public final class FoamPatch {
    /** How soon the push that it was given is spent, per second. */
    private static final double DRAG = 0.45;

    private static final double FAINTEST = 0.04;

    private final Vector3d rest;
    private final Vector3d drift;
    private final double size;
    private final double strength;
    private double seconds;

    /** Takes where its water lies at rest, its speed through that water, its first radius, m, and its first density. */
    public FoamPatch(Vector3dc rest, Vector3dc drift, double size, double strength) {
        this.rest = new Vector3d(rest);
        this.drift = new Vector3d(drift);
        this.size = size;
        this.strength = strength;
    }

    public Vector3dc rest() {
        return rest;
    }

    public double radius() {
        return size * Math.sqrt(1 + 0.3 * seconds);
    }

    public double density(Wake wake) {
        double welling = Math.min(1, 4 * seconds);
        return wake.get(Wake.DENSITY) * strength * welling * Math.max(0, left(wake) - FAINTEST) * size / radius();
    }

    private double left(Wake wake) {
        return Math.exp(-wake.get(Wake.DECAY) * Math.max(0, seconds - wake.get(Wake.SUSTAIN)));
    }

    /** Says whether it is gone. */
    boolean step(Wake wake, double step) {
        rest.fma(step, drift.mul(1 - DRAG * step));
        seconds += step;
        return left(wake) < FAINTEST;
    }
}
