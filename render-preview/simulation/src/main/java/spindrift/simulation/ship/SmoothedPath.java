package spindrift.simulation.ship;

import org.joml.Vector3d;
import spindrift.simulation.ship.hull.HullDimensions;

/** A ship's position and heading with the waves' motion filtered out, for a camera to follow. */
public final class SmoothedPath {
    private final double frequency;

    /** Holds x, the heading and z. */
    private final Vector3d smooth = new Vector3d();

    private final Vector3d rate = new Vector3d();
    private final Vector3d error = new Vector3d();

    SmoothedPath(HullDimensions dimensions) {
        frequency = 3.5 / Math.sqrt(dimensions.length());
    }

    /** Returns where the ship was some seconds before the end of the last step, at sea level. */
    public Vector3d position(double secondsBack) {
        return smooth.fma(-secondsBack, rate, new Vector3d()).mul(1, 0, 1);
    }

    /** Returns the heading then, in radians. */
    public double heading(double secondsBack) {
        return smooth.y - secondsBack * rate.y;
    }

    void reset(RigidBody body) {
        smooth.set(body.pose.position).y = body.pose.heading();
        rate.set(body.velocity).y = 0;
    }

    void copyStateFrom(SmoothedPath before) {
        smooth.set(before.smooth);
        rate.set(before.rate);
    }

    /** Steps a critically damped filter, which does not lag behind a steady course. */
    void step(RigidBody body, double seconds) {
        smooth.fma(seconds, rate);
        body.pose.position.sub(smooth, error).y = Pose.wrapAngle(body.pose.heading() - smooth.y);
        smooth.fma(1.4 * frequency * seconds, error);
        rate.fma(frequency * frequency * seconds / 2, error);
    }
}
