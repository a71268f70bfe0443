package spindrift.simulation.sea;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Samples the water under a moving point. It starts from its last solution, so a sample is cheap and never jumps. */
public final class WaterSampler {
    private static final int STEPS = 2;
    private static final int FIRST_STEPS = 12;

    /** Full steps would diverge in a trough that is stretched to twice its length. */
    private static final double RELAXATION = 0.8;

    private final double radius;
    private final Vector3d displacement = new Vector3d();
    private final Vector3d velocity = new Vector3d();
    private double restX;
    private double restZ;
    private double riseSpeed;

    /** Creates one that averages over about this many metres around it, and so ignores shorter waves. */
    public WaterSampler(double radius) {
        this.radius = radius;
    }

    /** Starts again at a point, such as after the waves have been edited. */
    public void reset(WaveField waves, Vector3dc point) {
        restX = point.x();
        restZ = point.z();
        waves.displacement(restX, restZ, radius, displacement);
        solveRestPosition(waves, point, FIRST_STEPS);
    }

    /** Takes a sample some seconds after the last. */
    public void update(WaveField waves, Vector3dc point, double seconds) {
        double before = displacement.y;
        velocity.set(displacement);
        waves.displacement(restX, restZ, radius, displacement)
                .sub(velocity, velocity)
                .div(seconds);
        waves.addCurrent(restX, restZ, velocity);
        restX = point.x() - displacement.x;
        restZ = point.z() - displacement.z;
        waves.displacement(restX, restZ, radius, displacement);
        solveRestPosition(waves, point, STEPS);
        riseSpeed = (displacement.y - before) / seconds;
    }

    private void solveRestPosition(WaveField waves, Vector3dc point, int steps) {
        for (int step = 0; step < steps; step++) {
            restX += RELAXATION * (point.x() - restX - displacement.x);
            restZ += RELAXATION * (point.z() - restZ - displacement.z);
            waves.displacement(restX, restZ, radius, displacement);
        }
    }

    /** Returns the height of the surface, m. */
    public double height() {
        return displacement.y;
    }

    /** Returns how fast the surface rises at the moving point, m/s. */
    public double riseSpeed() {
        return riseSpeed;
    }

    /** Returns the velocity of the water itself, m/s. */
    public Vector3dc velocity() {
        return velocity;
    }

    /** Returns where a point of this water would be with no waves. */
    public Vector3d restPosition(Vector3dc point, Vector3d dest) {
        return point.sub(displacement, dest);
    }
}
