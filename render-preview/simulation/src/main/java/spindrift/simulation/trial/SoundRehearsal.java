package spindrift.simulation.trial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Matrix4d;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.ship.hull.HullShapeCache;
import spindrift.simulation.sound.EmitterShip;
import spindrift.simulation.sound.SoundEvent;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.Voice;
import spindrift.simulation.threads.Threads;
import spindrift.simulation.world.FixedStepWorld;

/**
 * What a preset's emitters play over some time, computed offline. The ships stand still at their starting positions.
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
        SoundSystem sound = new SoundSystem(SoundSystem.Inputs.of(preset, assets.sounds()));
        rms.ifPresent(sound::holdLevel);
        sound.restart(-FixedStepWorld.WARM_UP_STEPS);
        List<EmitterShip> ships = emitterShips(preset, assets);
        List<SoundEvent> events = new ArrayList<>();
        List<Double> levels = new ArrayList<>();
        int peak = 0;
        for (long step = 1 - FixedStepWorld.WARM_UP_STEPS;
                step <= Math.round(seconds * SoundSystem.STEPS_PER_SECOND);
                step++) {
            Threads.throwIfInterrupted();
            List<Voice> started = sound.step(step, ships, ships.stream().findFirst());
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

    /** Returns the ships of a preset, standing at their starting positions. */
    public static List<EmitterShip> emitterShips(Preset preset, WorldAssets assets) {
        HullShapeCache hullShapes = new HullShapeCache();
        return preset.get(Preset.SHIPS).stream()
                .map(ship -> {
                    Pair position = ship.get(Ship.POSITION);
                    Matrix4d placement = new Matrix4d()
                            .translation(position.first(), 0, position.second())
                            .rotateY(-Math.toRadians(ship.get(Ship.HEADING)));
                    return new EmitterShip(
                            ship,
                            placement,
                            hullShapes
                                    .shapeOf(ship, assets.models())
                                    .dimensions()
                                    .length());
                })
                .toList();
    }

    public List<Emitter> emitters() {
        return preset.get(Preset.WIND).get(Wind.EMITTERS);
    }

    /** Returns how often the emitter at an index plays, on all the ships that have it. */
    public double playsPerMinute(int emitter) {
        return 60 * events.stream().filter(event -> event.emitter() == emitter).count() / seconds;
    }
}
