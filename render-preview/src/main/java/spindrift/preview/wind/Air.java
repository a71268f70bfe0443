package spindrift.preview.wind;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.curve.Curve;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Listener;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.SpeedCurve;
import spindrift.presets.wind.SpeedKey;
import spindrift.presets.wind.VorticleKind;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sea.Zones;
import spindrift.preview.sound.Clip;
import spindrift.preview.sound.SoundBank;

/** The wind of a world. Each step mixes the bed, meters it, and lets that one number set off sounds and blow. */
public final class Air {
    public static final int STEPS_TO_A_SECOND = 30;
    public static final int FRAMES_TO_A_STEP = Clip.RATE / STEPS_TO_A_SECOND;

    /** Under this force the wind fades to silence. */
    public static final double CALM = 0.5;

    private static final double STEP_SECONDS = 1.0 / STEPS_TO_A_SECOND;
    private static final int TRACE_STEPS = 16 * STEPS_TO_A_SECOND;
    private static final double BLAZE_UPDRAUGHT = 9;

    private final WindBed bed = new WindBed();
    private final Emitters emitters = new Emitters();
    private final WindField field = new WindField();
    private final float[] bus = new float[2 * FRAMES_TO_A_STEP];
    private final Deque<Double> trace = new ArrayDeque<>();
    private Meter meter = new Meter();
    private Preset preset = Preset.defaults();
    private Zones zones = Zones.NONE;
    private Curve speeds = speeds(preset);
    private OptionalDouble heldRms = OptionalDouble.empty();
    private Optional<Ears> camera = Optional.empty();
    private Ears ears = Ears.AT_THE_ORIGIN;
    private double time;

    public WindField field() {
        return field;
    }

    public Emitters emitters() {
        return emitters;
    }

    /** The meter's reading, in dB below full scale. */
    public double rms() {
        return meter.rms();
    }

    /** The greatest sample of the wind in the last step, after the master gain; 1 is full scale. */
    public double peak() {
        float peak = 0;
        for (float sample : bus) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak * Clip.gain(sound().get(WindSound.MASTER));
    }

    /** Its readings over the last while, oldest first. */
    public List<Double> trace() {
        return List.copyOf(trace);
    }

    public void edit(Preset edited, SoundBank bank, SeaBed under) {
        preset = edited;
        zones = Zones.of(edited);
        speeds = speeds(edited);
        Wind wind = edited.get(Preset.WIND);
        bed.edit(wind.get(Wind.SOUND), bank, seed());
        emitters.edit(wind.get(Wind.EMITTERS), bank);
        field.edit(wind, under);
    }

    private static Curve speeds(Preset preset) {
        return SpeedCurve.KEYS.curve(preset.get(Preset.WIND).get(Wind.SPEED), SpeedKey.SPEED);
    }

    private long seed() {
        return preset.get(Preset.SEA).get(Sea.SEED).longValue();
    }

    /** Pins the meter, and the bed with it, to a level in dB. */
    public void hold(double rms) {
        heldRms = OptionalDouble.of(rms);
    }

    /** Says where the camera is, for a listener that is attached to it. */
    public void setCamera(Ears at) {
        camera = Optional.of(at);
    }

    /** Forgets all that has happened, to start again at a step. */
    public void restart(long step) {
        meter = new Meter();
        trace.clear();
        bed.restart();
        field.restart();
        emitters.restart(31 * seed() + step);
    }

    /** A gun goes off. */
    public void bang(Vector3dc muzzle) {
        emitters.bang(time, muzzle, rms());
    }

    /** Plays the step that ends at {@code step}, and returns the voices that began in it. The first ship is the lead. */
    public List<Voice> step(long step, List<Carrier> ships, Optional<Carrier> lead) {
        time = step * STEP_SECONDS;
        listen(ships, lead);
        read(step, STEP_SECONDS);
        trace.addLast(rms());
        if (trace.size() > TRACE_STEPS) {
            trace.removeFirst();
        }
        List<Voice> begun = emitters.step(meter, time, STEP_SECONDS);
        blow(ships, STEP_SECONDS);
        return begun;
    }

    /** Shows an edit while time stands still: the meter jumps to what the last step would have read. */
    public void settle(long step, List<Carrier> ships, Optional<Carrier> lead) {
        listen(ships, lead);
        bed.restart();
        meter = new Meter();
        for (int back = 15; back >= 0; back--) {
            read(step - back, STEP_SECONDS);
        }
        blow(ships, 0);
    }

    private void listen(List<Carrier> ships, Optional<Carrier> lead) {
        Optional<Ears> aboard = lead.map(Carrier::ears);
        boolean attached = sound().get(WindSound.LISTENER) == Listener.CAMERA;
        ears = (attached ? camera.or(() -> aboard) : aboard).orElse(Ears.AT_THE_ORIGIN);
        emitters.place(ships, ears);
    }

    private void read(long step, double seconds) {
        double force = preset.get(Preset.FORCE);
        double[] gains = bed.gainsFor(heldRms.isPresent() ? Math.max(1, force) : force, zones, ears.position());
        heldRms.ifPresent(level -> {
            double change = Clip.gain(
                    level - WindSound.KEYS.curve(sound(), MixKey.LEVEL).at(Math.max(1, force)));
            Arrays.setAll(gains, i -> change * gains[i]);
        });
        bed.mix((step - 1) * FRAMES_TO_A_STEP, gains, bus);
        meter.read(
                heldRms.isPresent() ? Math.pow(Clip.gain(heldRms.getAsDouble()), 2) : Meter.meanSquare(bus),
                sound(),
                seconds);
    }

    private void blow(List<Carrier> ships, double seconds) {
        Stream<Eddy> sounds = emitters.voices().stream().flatMap(voice -> voice.eddy(time).stream());
        Stream<Eddy> fires = ships.stream()
                .filter(ship -> ship.ship().get(Ship.BURNING))
                .map(ship -> new Eddy(
                        VorticleKind.UPDRAUGHT,
                        ship.placeOf(new Vector3d(0, 14, 0)),
                        0.8 * ship.length(),
                        BLAZE_UPDRAUGHT));
        field.step(time, seconds, speeds.at(rms()), Stream.concat(sounds, fires).toList());
    }

    /** Where the listener was at the last step. */
    public Ears ears() {
        return ears;
    }

    /** What the last step sounded like. */
    public Block block() {
        List<Block.Sounding> voices = emitters.voices().stream()
                .map(voice -> new Block.Sounding(voice.cue(), voice.position()))
                .toList();
        return new Block(FloatBuffer.wrap(bus.clone()), voices, ears, Clip.gain(sound().get(WindSound.MASTER)));
    }

    private WindSound sound() {
        return preset.get(Preset.WIND).get(Wind.SOUND);
    }
}
