package spindrift.simulation.sound;

import org.joml.Vector3dc;
import spindrift.presets.wind.Vorticle;

/**
 * A sound that is playing at a position.
 *
 * @param vorticle the wind that it makes around it
 * @param moves whether it moves with its emitter
 */
public record Voice(SoundEvent event, Vector3dc position, Vorticle vorticle, boolean moves) {
    /** Any more are not heard. */
    public static final int MAX_PLAYING = 128;

    /** Within this distance, m, a sound has its full volume. Beyond it, its gain falls inversely with distance. */
    public static final float REFERENCE_DISTANCE = 20;

    Voice movedTo(Vector3dc newPosition) {
        return moves ? new Voice(event, newPosition, vorticle, true) : this;
    }

    boolean isOver(double time) {
        return time >= event.time() + event.seconds();
    }
}
