package spindrift.simulation.sound;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Ship;

/**
 * What the sound emitters need to know of a ship.
 *
 * @param placement from its frame to the world's
 * @param length in metres
 */
public record EmitterShip(Ship ship, Matrix4dc placement, double length) {
    /** Emitters' positions are given for a ship this long, m. */
    public static final double REFERENCE_LENGTH = 30;

    /** Returns where in the world an emitter on it is. */
    public Vector3d toWorld(Vector3dc position) {
        return placement.transformPosition(position.mul(length / REFERENCE_LENGTH, new Vector3d()));
    }

    /** Returns the pose of a listener on its quarterdeck. */
    public ListenerPose listenerPose() {
        return new ListenerPose(
                toWorld(new Vector3d(0, 4.5, 10)), placement.transformDirection(new Vector3d(0, 0, -1)));
    }
}
