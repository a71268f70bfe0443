package spindrift.simulation.sound;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Listener;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WeatherZones;

/** The sound of a world. Each step mixes the wind's sound, meters its loudness, and lets the emitters play by that. */
public final class SoundSystem {
    public static final int STEPS_PER_SECOND = 30;
    public static final int FRAMES_PER_STEP = SoundClip.RATE / STEPS_PER_SECOND;

    /** Below this force the wind fades to silence. */
    public static final double SILENT_BELOW_FORCE = 0.5;

    private static final double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
    private static final int HISTORY_STEPS = 16 * STEPS_PER_SECOND;

    /** The steps that {@link #settle} meters again. */
    private static final int SETTLE_STEPS = 16;

    private final WindSoundMixer mixer = new WindSoundMixer();
    private final SeaSoundMixer seaMixer = new SeaSoundMixer();
    private final SoundEmitters emitters = new SoundEmitters();
    private final SurfSound surf = new SurfSound();
    private final float[] ambientSamples = new float[2 * FRAMES_PER_STEP];
    private final Deque<Double> levelHistory = new ArrayDeque<>();
    private Inputs inputs;
    private LoudnessMeter meter = new LoudnessMeter();
    private OptionalDouble heldRms = OptionalDouble.empty();
    private Optional<Supplier<ListenerPose>> camera = Optional.empty();
    private ListenerPose listener = ListenerPose.AT_THE_ORIGIN;
    private double time;

    /** All that the sound depends on. */
    public record Inputs(
            double force,
            WindSound mix,
            SeaSound sea,
            List<Emitter> emitters,
            WeatherZones zones,
            long seed,
            SoundBank bank) {
        public static Inputs of(Preset preset, SoundBank bank) {
            Wind wind = preset.get(Preset.WIND);
            return new Inputs(
                    preset.get(Preset.FORCE),
                    wind.get(Wind.SOUND),
                    wind.get(Wind.SEA_SOUND),
                    wind.get(Wind.EMITTERS),
                    WeatherZones.of(preset),
                    preset.get(Preset.SEA).get(Sea.SEED).longValue(),
                    bank);
        }

        /** Returns a copy whose listener is at the camera, once one has been set. */
        public Inputs withListenerAtCamera() {
            return new Inputs(force, mix.with(WindSound.LISTENER, Listener.CAMERA), sea, emitters, zones, seed, bank);
        }

        /** Returns whether any emitter answers the waves or the ships. */
        public boolean needsSea() {
            return emitters.stream()
                    .anyMatch(emitter -> emitter.get(Emitter.TRIGGER).needsSea());
        }
    }

    public SoundSystem(Inputs inputs) {
        this.inputs = inputs;
        edit(inputs);
    }

    /** Takes new inputs, which are heard from the next step. */
    public void edit(Inputs edited) {
        inputs = edited;
        mixer.edit(edited.mix, edited.bank, edited.seed);
        seaMixer.edit(edited.sea, edited.force, edited.bank);
        emitters.edit(edited.emitters, edited.bank);
    }

    /** Makes the breakers of a sea on a bed heard. */
    public void setSurf(SeaState sea, SeaBed bed) {
        surf.edit(sea.surf(), bed);
    }

    /** Holds the meter, and the wind's sound with it, at a level in dB. */
    public void holdLevel(double rms) {
        heldRms = OptionalDouble.of(rms);
    }

    /** Sets what is asked for the camera's pose at each step, if the listener is attached to the camera. */
    public void setCamera(Supplier<ListenerPose> pose) {
        camera = Optional.of(pose);
    }

    /** Discards all state, to start again at a step. */
    public void restart(long step) {
        meter = new LoudnessMeter();
        levelHistory.clear();
        mixer.restart();
        seaMixer.restart();
        surf.restart();
        emitters.restart(emitterSeed(inputs.seed) + step);
    }

    /** Returns the seed of the emitters' waits, if they start at step 0. */
    public static long emitterSeed(long seaSeed) {
        return 31 * seaSeed;
    }

    public void fireCannon(Vector3dc muzzle) {
        emitters.fireCannon(time, muzzle, rms());
    }

    /** Plays the step that ends at {@code step}, and returns the emitters' voices that started in it. */
    public List<Voice> step(long step, List<EmitterShip> ships, Optional<EmitterShip> leadShip, SeaEvents sea) {
        time = step * STEP_SECONDS;
        placeListener(ships, leadShip);
        mixAndMeter(step);
        // The sea joins the block after the meter has read it.
        seaMixer.mix((step - 1) * FRAMES_PER_STEP, ambientSamples);
        levelHistory.addLast(rms());
        if (levelHistory.size() > HISTORY_STEPS) {
            levelHistory.removeFirst();
        }
        surf.step(step, listener.position(), inputs.zones, rms()).ifPresent(emitters::play);
        return emitters.step(
                step,
                rms(),
                new SoundEmitters.Triggers(
                        meter.trigger(),
                        sea,
                        point -> surf.crashingHeight(point, inputs.zones) > SurfSound.MIN_TRIGGER_HEIGHT));
    }

    /** Shows an edit while paused: the meter jumps to what it would have read at the last step. */
    public void settle(long step, List<EmitterShip> ships, Optional<EmitterShip> leadShip) {
        placeListener(ships, leadShip);
        mixer.restart();
        meter = new LoudnessMeter();
        for (int stepsBack = SETTLE_STEPS - 1; stepsBack >= 0; stepsBack--) {
            mixAndMeter(step - stepsBack);
        }
    }

    private void placeListener(List<EmitterShip> ships, Optional<EmitterShip> leadShip) {
        Optional<ListenerPose> aboard = leadShip.map(EmitterShip::listenerPose);
        boolean atCamera = inputs.mix.get(WindSound.LISTENER) == Listener.CAMERA;
        listener = (atCamera ? camera.map(Supplier::get).or(() -> aboard) : aboard).orElse(ListenerPose.AT_THE_ORIGIN);
        emitters.updatePositions(ships, listener);
    }

    private void mixAndMeter(long step) {
        // A held level needs a wind that can be heard, so the force is at least 1.
        double force = heldRms.isPresent() ? Math.max(1, inputs.force) : inputs.force;
        double[] gains = mixer.gainsFor(force, inputs.zones, listener.position());
        heldRms.ifPresent(level -> {
            double keyedLevel = WindSound.KEYS.curve(inputs.mix, MixKey.LEVEL).at(force);
            double change = SoundClip.gain(level - keyedLevel);
            Arrays.setAll(gains, i -> change * gains[i]);
        });
        mixer.mix((step - 1) * FRAMES_PER_STEP, gains, ambientSamples);
        double meanSquare = heldRms.isPresent()
                ? Math.pow(SoundClip.gain(heldRms.getAsDouble()), 2)
                : LoudnessMeter.meanSquare(ambientSamples);
        meter.update(meanSquare, inputs.mix, STEP_SECONDS);
    }

    /** Returns the meter's reading, in dB below full scale. */
    public double rms() {
        return meter.rms();
    }

    /** Returns the largest sample of the wind and the sea in the last step, after the master gain; 1 is full scale. */
    public double peak() {
        float peak = 0;
        for (float sample : ambientSamples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak * masterGain();
    }

    /** Returns the meter's recent readings, oldest first. */
    public List<Double> levelHistory() {
        return List.copyOf(levelHistory);
    }

    public List<Voice> voices() {
        return emitters.voices();
    }

    /** Returns where the listener was at the last step. */
    public ListenerPose listener() {
        return listener;
    }

    /** Returns all that was heard in the last step. */
    public SoundBlock currentBlock() {
        return new SoundBlock(FloatBuffer.wrap(ambientSamples.clone()), voices(), listener, masterGain());
    }

    public SoundSnapshot snapshot() {
        return new SoundSnapshot(listener, emitters.positions(), voices());
    }

    private double masterGain() {
        return SoundClip.gain(inputs.mix.get(WindSound.MASTER));
    }
}
