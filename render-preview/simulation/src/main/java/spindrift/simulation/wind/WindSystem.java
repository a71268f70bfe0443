package spindrift.simulation.wind;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.curve.Curve;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.SpeedCurve;
import spindrift.presets.wind.SpeedKey;
import spindrift.presets.wind.Vorticle;
import spindrift.presets.wind.VorticleKind;
import spindrift.presets.wind.Wind;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sound.EmitterShip;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.Voice;

/** The wind of a world. Its speed follows the loudness of its sound, and sounds and fires add eddies to it. */
public final class WindSystem {
    /** The updraught over a burning ship: its speed, m/s, its centre on the ship, and its radius in ship lengths. */
    private static final double FIRE_UPDRAUGHT_SPEED = 9;

    private static final Vector3dc FIRE_UPDRAUGHT_CENTRE = new Vector3d(0, 14, 0);
    private static final double FIRE_UPDRAUGHT_RADIUS = 0.8;

    /** Even a calm has a direction, so its mean speed is this many m/s. */
    private static final double MIN_MEAN_SPEED = 1e-4;

    private Inputs inputs;
    private Curve speedByLoudness;
    private WindField field;

    /** All that the wind depends on, beside the sound. */
    public record Inputs(double force, Wind settings, SeaBed bed) {
        public static Inputs of(Preset preset, SeaBed bed) {
            return new Inputs(preset.get(Preset.FORCE), preset.get(Preset.WIND), bed);
        }

        private Curve speedByLoudness() {
            return SpeedCurve.KEYS.curve(settings.get(Wind.SPEED), SpeedKey.SPEED);
        }
    }

    public WindSystem(Inputs inputs) {
        this.inputs = inputs;
        speedByLoudness = inputs.speedByLoudness();
        field = new WindField(inputs.settings, inputs.bed, WindField.State.STILL);
    }

    /** Takes new inputs. The speed and the direction follow at the next step. */
    public void edit(Inputs edited) {
        inputs = edited;
        speedByLoudness = edited.speedByLoudness();
        field = new WindField(edited.settings, edited.bed, field.state());
    }

    /** Discards all state. */
    public void restart() {
        field = new WindField(inputs.settings, inputs.bed, WindField.State.STILL);
    }

    /** Moves on by some seconds to a time, to which the sound has just been stepped. */
    public void step(double time, double seconds, SoundSystem sound, List<EmitterShip> ships) {
        Stream<Eddy> ofSounds = sound.voices().stream()
                .filter(voice -> voice.vorticle().get(Vorticle.KIND) != VorticleKind.NONE)
                .map(voice -> eddyAround(voice, time));
        Stream<Eddy> ofFires =
                ships.stream().filter(ship -> ship.ship().get(Ship.BURNING)).map(WindSystem::updraughtOver);
        field = field.stepped(
                time,
                seconds,
                speedByLoudness.at(sound.rms()),
                meanVelocity(),
                Stream.concat(ofSounds, ofFires).toList());
    }

    /** Returns the wind as of the last step. */
    public WindField field() {
        return field;
    }

    /** Returns the velocity that the wind has on average at this force, m/s. */
    public Vector3d meanVelocity() {
        double from = Math.toRadians(inputs.settings.get(Wind.DIRECTION));
        return new Vector3d(0, 0, Math.max(MIN_MEAN_SPEED, Beaufort.windSpeed(inputs.force))).rotateY(-from);
    }

    /** A sound's eddy is as strong as the sound is loud at that time. */
    private static Eddy eddyAround(Voice voice, double time) {
        Vorticle vorticle = voice.vorticle();
        double loudness = voice.event()
                .clip()
                .envelope(voice.event().pitch() * (time - voice.event().time()));
        return new Eddy(
                vorticle.get(Vorticle.KIND),
                voice.position(),
                vorticle.get(Vorticle.RADIUS),
                vorticle.get(Vorticle.SPEED) * loudness);
    }

    private static Eddy updraughtOver(EmitterShip ship) {
        return new Eddy(
                VorticleKind.UPDRAUGHT,
                ship.toWorld(FIRE_UPDRAUGHT_CENTRE),
                FIRE_UPDRAUGHT_RADIUS * ship.length(),
                FIRE_UPDRAUGHT_SPEED);
    }
}
