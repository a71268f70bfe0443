package spindrift.simulation.sound;

import java.util.List;
import org.joml.Vector3dc;

/** Where the listener, the emitters and the playing sounds are at one moment. */
public record SoundSnapshot(ListenerPose listener, List<Vector3dc> emitterPositions, List<Voice> voices) {}
