package spindrift.preview.wind;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3dc;

/**
 * All that is heard in one step. Nothing in it changes, so it can go to another thread.
 *
 * @param bus the wind, left and right by turns
 * @param master the gain on everything
 */
public record Block(FloatBuffer bus, List<Sounding> voices, Ears ears, double master) {
    public record Sounding(Voice.Cue cue, Vector3dc position) {}

    /** With only the voices that pass a test. */
    public Block keeping(Predicate<Voice.Cue> heard) {
        return new Block(
                bus, voices.stream().filter(voice -> heard.test(voice.cue)).toList(), ears, master);
    }
}
