package spindrift.simulation.trial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sound.SoundEvent;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.Voice;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.SoundOnlyWorld;

/**
 * What a preset's emitters play over some time, computed offline. The listener and the emitters stay where the ships start.
 *
 * @param levels the meter's reading at each step, dB
 * @param peakVoices the maximum number of sounds that played at once
 */
public record SoundRehearsal(
        Preset preset, double seconds, List<SoundEvent> events, List<Double> levels, int peakVoices) {
    /** The durations that a rehearsal may have. */
    public static final Quantity SECONDS = Quantity.of("s", 10, 600, 10).limits(0.1, 86_400);

    /** This bounds a rehearsal's memory. */
    private static final int MAX_EVENTS = 1_000_000;

    /** Is called after each step. */
    public interface StepListener {
        void onStep(SoundSystem sound) throws IOException;
    }

    /**
     * Runs a rehearsal. Interrupting the thread cancels it.
     *
     * @param rms a level to hold the meter at, dB
     */
    public static SoundRehearsal run(
            Preset preset, WorldAssets assets, double seconds, OptionalDouble rms, StepListener onStep)
            throws IOException, InterruptedException {
        SoundOnlyWorld world = new SoundOnlyWorld(preset, assets, false);
        SoundSystem sound = world.sound();
        rms.ifPresent(sound::holdLevel);
        world.restart(-FixedStepWorld.WARM_UP_STEPS);

        List<SoundEvent> events = new ArrayList<>();
        List<Double> levels = new ArrayList<>();
        int peak = 0;
        for (long step = 1 - FixedStepWorld.WARM_UP_STEPS;
                step <= Math.round(seconds * SoundSystem.STEPS_PER_SECOND);
                step++) {
            Threads.throwIfInterrupted();
            List<Voice> started = world.step(step);
            if (step > 0) {
                started.forEach(voice -> events.add(voice.event()));
                levels.add(sound.rms());
                peak = Math.max(peak, sound.voices().size());
                onStep.onStep(sound);
            }
            if (events.size() > MAX_EVENTS) {
                throw new IOException("the emitters play more than a million times. Rehearse a shorter time");
            }
        }
        return new SoundRehearsal(preset, seconds, events, levels, peak);
    }

    public List<Emitter> emitters() {
        return preset.get(Preset.WIND).get(Wind.EMITTERS);
    }

    /** Returns how often the emitter at an index plays, on all the ships that have it. */
    public double playsPerMinute(int emitter) {
        return 60 * events.stream().filter(event -> event.emitter() == emitter).count() / seconds;
    }
}
