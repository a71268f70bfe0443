package spindrift.preview.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sound.ListenerPose;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.Voice;
import spindrift.simulation.wind.WindSystem;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.SoundOnlyWorld;

/**
 * Decides which of the emitters' sounds starts when, from the loudness of the wind at an {@link Ocean}'s force. It plays
 * nothing itself. From time 0 at a steady force, it gives the sounds that {@code spindrift rehearse} lists.
 */
public final class EmitterSchedule {
    private static final Vector3dc FORWARD = new Vector3d(0, 0, -1);

    /** A time that misses the end of a step by less than this fraction of a step has only been rounded. */
    private static final double STEP_TOLERANCE = 1e-6;

    private final Supplier<Preset> authored;
    private final DoubleSupplier clock;
    private final SoundOnlyWorld world;
    private final SoundSystem sound;
    private final WindSystem wind;
    private Preset preset;
    private long step;

    EmitterSchedule(Supplier<Preset> authored, DoubleSupplier clock, WorldAssets assets) {
        this.authored = authored;
        this.clock = clock;
        preset = authored.get().at(clock.getAsDouble());
        world = new SoundOnlyWorld(preset, assets, true);
        sound = world.sound();
        wind = new WindSystem(windInputs());
        restart();
    }

    /** Moves the listener, whose position selects the weather zone. Until then it is on the first ship, at its start. */
    public void setListener(Vector3dc position) {
        ListenerPose pose = new ListenerPose(new Vector3d(position), FORWARD);
        sound.setCamera(() -> pose);
    }

    /**
     * Moves on to the ocean's time, in steps of a thirtieth of a second, and returns the sounds that started meanwhile, in
     * order. After a jump back, or of more than 16 s ahead, it starts again there and returns none.
     */
    public List<ScheduledSound> update() {
        long target = currentStep();
        if (target < step || (double) target - step > FixedStepWorld.WARM_UP_STEPS) {
            restart();
        }
        List<ScheduledSound> started = new ArrayList<>();
        while (step < target) {
            usePresetAt((step + 1) * FixedStepWorld.STEP_SECONDS);
            List<Emitter> emitters = preset.get(Preset.WIND).get(Wind.EMITTERS);
            for (Voice voice : step()) {
                started.add(new ScheduledSound(
                        voice.event(), emitters.get(voice.event().emitter())));
            }
        }
        return started;
    }

    /** Returns the wind's loudness as of the last {@link #update}, in dB below full scale. */
    public double windRms() {
        return sound.rms();
    }

    /** Returns the wind's speed as of the last {@link #update}, m/s. It follows the loudness. */
    public double windSpeed() {
        return wind.field().speed();
    }

    private long currentStep() {
        return (long) Math.floor(clock.getAsDouble() * SoundSystem.STEPS_PER_SECOND + STEP_TOLERANCE);
    }

    /** Discards all state, and warms the meter and the emitters' timers up to the ocean's time. */
    private void restart() {
        usePresetAt(clock.getAsDouble());
        step = currentStep() - FixedStepWorld.WARM_UP_STEPS;
        world.restart(step);
        wind.restart();
        for (int i = 0; i < FixedStepWorld.WARM_UP_STEPS; i++) {
            step();
        }
    }

    private List<Voice> step() {
        step++;
        List<Voice> started = world.step(step);
        wind.step(step * FixedStepWorld.STEP_SECONDS, FixedStepWorld.STEP_SECONDS, sound, world.ships());
        return started;
    }

    private void usePresetAt(double time) {
        Preset then = authored.get().at(time);
        if (!then.equals(preset)) {
            preset = then;
            world.edit(then);
            wind.edit(windInputs());
        }
    }

    private WindSystem.Inputs windInputs() {
        return WindSystem.Inputs.of(preset, SeaBed.NONE);
    }
}
