package spindrift.preview.sea;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Follows the water under a moving point. It starts from what it found last, so a reading costs little and never jumps. */
public final class Gauge {
    private static final int STEPS = 2;
    private static final int FIRST_STEPS = 12;

    /** Full steps would swing ever wider in a trough that is stretched to twice its length. */
    private static final double TRUST = 0.8;

    private final double radius;
    private final Vector3d moved = new Vector3d();
    private final Vector3d flow = new Vector3d();
    private double restX;
    private double restZ;
    private double rise;

    /** It feels the mean over about this many metres around it, and so ignores shorter waves. */
    public Gauge(double radius) {
        this.radius = radius;
    }

    /** Starts afresh at a place, or after the waves have been edited. */
    public void place(Waves waves, Vector3dc point) {
        restX = point.x();
        restZ = point.z();
        waves.displacement(restX, restZ, radius, moved);
        find(waves, point, FIRST_STEPS);
    }

    /** Takes a reading some seconds after the last. */
    public void follow(Waves waves, Vector3dc point, double seconds) {
        double before = moved.y;
        flow.set(moved);
        waves.displacement(restX, restZ, radius, moved).sub(flow, flow).div(seconds);
        restX = point.x() - moved.x;
        restZ = point.z() - moved.z;
        waves.displacement(restX, restZ, radius, moved);
        find(waves, point, STEPS);
        rise = (moved.y - before) / seconds;
    }

    private void find(Waves waves, Vector3dc point, int steps) {
        for (int step = 0; step < steps; step++) {
            restX += TRUST * (point.x() - restX - moved.x);
            restZ += TRUST * (point.z() - restZ - moved.z);
            waves.displacement(restX, restZ, radius, moved);
        }
    }

    /** Of the surface, m. */
    public double height() {
        return moved.y;
    }

    /** How fast that height rises over the moving point, m/s. */
    public double rise() {
        return rise;
    }

    /** The velocity of the water itself, m/s. */
    public Vector3dc flow() {
        return flow;
    }

    /** Where a point of this water would lie with no waves. */
    public Vector3d atRest(Vector3dc point, Vector3d dest) {
        return point.sub(moved, dest);
    }
}
