package spindrift.simulation.sound;

import java.util.List;
import org.joml.Vector3dc;

/** Where the listener, the emitters and the playing sounds are at one moment. */
public record SoundSnapshot(ListenerPose listener, List<Position> emitterPositions, List<Voice> voices) {
    /** One of the places of an emitter, which has one on each of its ships. */
    public record Position(int emitter, Vector3dc point) {}
}
