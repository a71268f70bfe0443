package spindrift.preview.ship;

import org.joml.Vector3d;
import spindrift.preview.hull.Design;

/** A ship's place and heading with the waves' jostling smoothed away, for a camera to follow. */
public final class Track {
    private final double frequency;

    /** X, the heading and z. */
    private final Vector3d smooth = new Vector3d();

    private final Vector3d rate = new Vector3d();
    private final Vector3d miss = new Vector3d();

    Track(Design design) {
        frequency = 3.5 / Math.sqrt(design.length());
    }

    /** Where the ship was some seconds before the end of the last step, at sea level. */
    public Vector3d place(double ago) {
        return smooth.fma(-ago, rate, new Vector3d()).mul(1, 0, 1);
    }

    /** In radians. */
    public double heading(double ago) {
        return smooth.y - ago * rate.y;
    }

    void jumpTo(RigidBody body) {
        smooth.set(body.pose.position).y = body.pose.heading();
        rate.set(body.velocity).y = 0;
    }

    void takeOver(Track before) {
        smooth.set(before.smooth);
        rate.set(before.rate);
    }

    /** A critically damped filter, which does not lag behind a steady course. */
    void step(RigidBody body, double seconds) {
        smooth.fma(seconds, rate);
        body.pose.position.sub(smooth, miss).y = Pose.wrapped(body.pose.heading() - smooth.y);
        smooth.fma(1.4 * frequency * seconds, miss);
        rate.fma(frequency * frequency * seconds / 2, miss);
    }
}
