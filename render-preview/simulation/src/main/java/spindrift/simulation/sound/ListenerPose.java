package spindrift.simulation.sound;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where the listener is, and the way that it faces. */
public record ListenerPose(Vector3dc position, Vector3dc forward) {
    public static final ListenerPose AT_THE_ORIGIN = new ListenerPose(new Vector3d(0, 2, 0), new Vector3d(0, 0, -1));
}
