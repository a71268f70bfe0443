package spindrift.preview.wind;

import java.util.Optional;
import org.joml.Vector3dc;
import spindrift.presets.wind.Vorticle;
import spindrift.presets.wind.VorticleKind;
import spindrift.preview.sound.Clip;

/** One playing of a sound at a place. */
public final class Voice {
    /** Any more are not heard. */
    public static final int MOST_AT_ONCE = 128;

    private final Cue cue;
    private final Vorticle vorticle;
    private Vector3dc position;

    /**
     * How it began.
     *
     * @param time on the simulation's clock, s
     * @param emitter its place in the preset's list; −1 for a gun
     * @param ship the place of the ship that carries it; −1 for none
     * @param rms the wind's at that time, dB
     */
    public record Cue(double time, int emitter, int ship, Clip clip, double gain, double rms) {}

    Voice(Cue cue, Vector3dc position, Vorticle vorticle) {
        this.cue = cue;
        this.position = position;
        this.vorticle = vorticle;
    }

    public Cue cue() {
        return cue;
    }

    public Vector3dc position() {
        return position;
    }

    void moveTo(Vector3dc place) {
        position = place;
    }

    boolean isOver(double time) {
        return time >= cue.time + cue.clip.seconds();
    }

    /** The wind that it makes at a time, if it makes any. */
    Optional<Eddy> eddy(double time) {
        double speed = vorticle.get(Vorticle.SPEED) * cue.clip.envelope(time - cue.time);
        return vorticle.get(Vorticle.KIND) == VorticleKind.NONE
                ? Optional.empty()
                : Optional.of(new Eddy(vorticle.get(Vorticle.KIND), position, vorticle.get(Vorticle.RADIUS), speed));
    }
}
