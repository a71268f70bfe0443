package spindrift.simulation.world;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.joml.Matrix4d;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.SeaSurface;
import spindrift.simulation.sea.WaveBreaking;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.ship.Fleet;
import spindrift.simulation.ship.FleetSnapshot;
import spindrift.simulation.ship.RestingPose;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.ship.ShipEnvironment;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.sound.EmitterShip;
import spindrift.simulation.sound.SeaEvents;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.wind.WindSystem;

/**
 * The sound, wind, particles and ships of a world. They have state, so they are stepped together at a fixed rate, and
 * play the same at any frame rate. Ships float on a copy of the long waves, so this needs no {@link SeaSurface}.
 */
public final class FixedStepWorld {
    public static final double STEP_SECONDS = 1.0 / SoundSystem.STEPS_PER_SECOND;

    /** Long enough for a ship that is put on the water to settle, and to leave a wake. */
    public static final int WARM_UP_STEPS = 480;

    private static final int QUICK_WARM_UP_STEPS = WARM_UP_STEPS / 6;
    private static final int START_WARM_UP_STEPS = 5;

    /** Up to these times, s, a normal seek and a replay start from time 0. */
    private static final double MAX_SEEK_FROM_ZERO = 30;

    private static final double MAX_REPLAY_FROM_ZERO = 120;

    /** A storm that changes the force by more than this in one step, as one does when it loops, is a jump. */
    private static final double MAX_GRADUAL_FORCE_CHANGE = 0.25;

    private final Function<SeaState, WaveSpectrum> spectra;
    private final WaveField waves = WaveField.forPhysics();
    private final SoundSystem sound;
    private final WindSystem wind;
    private final ParticleSystem particles;
    private final Fleet fleet;
    private Inputs inputs;
    private long step;

    /** How far through the last step the time is, from 0 to 1. */
    private double progress = 1;

    /** All that this depends on. It sees nothing else of a preset, so an edit that leaves these equal changes nothing. */
    public record Inputs(
            SeaState sea,
            WeatherZones zones,
            SeaBed bed,
            SoundSystem.Inputs sound,
            WindSystem.Inputs wind,
            ParticleSystem.Inputs particles,
            Fleet.Inputs fleet,
            double whitecapCover) {
        public static Inputs of(Preset preset, WorldAssets assets) {
            return of(preset, assets, assets.seaOf(preset));
        }

        static Inputs of(Preset preset, WorldAssets assets, SeaState sea) {
            SoundSystem.Inputs sound = SoundSystem.Inputs.of(preset, assets.sounds());
            return new Inputs(
                    sea,
                    WeatherZones.of(preset),
                    assets.bed(),
                    sound,
                    WindSystem.Inputs.of(preset, assets.bed()),
                    ParticleSystem.Inputs.of(preset),
                    new Fleet.Inputs(preset.get(Preset.SHIPS), assets.models()),
                    sound.needsSea() ? WaveBreaking.of(preset).cover() : 0);
        }
    }

    /** {@code spectra} lets it share the spectrum that the surface has already computed. */
    FixedStepWorld(Inputs inputs, Function<SeaState, WaveSpectrum> spectra) {
        this.inputs = inputs;
        this.spectra = spectra;
        sound = new SoundSystem(inputs.sound);
        sound.setSurf(inputs.sea, inputs.bed);
        wind = new WindSystem(inputs.wind);
        particles = new ParticleSystem(inputs.particles);
        fleet = new Fleet(new ShipEnvironment(waves, wind, particles, sound));
        editWavesAndFleet();
    }

    /** Returns one at time 0, with its ships settled. */
    public static FixedStepWorld start(Inputs inputs) {
        FixedStepWorld world = new FixedStepWorld(inputs, sea -> new WaveSpectrum(sea, Quality.DRAFT));
        world.seek(0, SeekMode.NORMAL);
        return world;
    }

    /** Takes new inputs, and keeps its state. */
    void edit(Inputs edited) {
        if (!edited.equals(inputs)) {
            editAllButWavesAndFleet(edited);
            editWavesAndFleet();
        }
    }

    /** Takes the inputs that a storm gives the next step. Ships ride a gradual change, and are moved with a sudden one. */
    void followStorm(Inputs next) {
        if (Math.abs(next.wind.force() - inputs.wind.force()) > MAX_GRADUAL_FORCE_CHANGE
                || next.sea.seed() != inputs.sea.seed()) {
            edit(next);
        } else if (!next.equals(inputs)) {
            boolean wavesChanged = !next.sea.equals(inputs.sea);
            editAllButWavesAndFleet(next);
            if (wavesChanged && needsWaves()) {
                waves.setSpectrum(spectra.apply(next.sea));
            }
        }
    }

    private void editAllButWavesAndFleet(Inputs edited) {
        inputs = edited;
        sound.edit(edited.sound);
        sound.setSurf(edited.sea, edited.bed);
        wind.edit(edited.wind);
        particles.edit(edited.particles);
    }

    /** The same while paused. No step will follow, so the sound and the wind jump to what the edit makes of them. */
    void editPaused(Inputs edited) {
        Inputs before = inputs;
        edit(edited);
        // The ships carry the listener and the emitters.
        if (!edited.sound.equals(before.sound)
                || !edited.wind.equals(before.wind)
                || !edited.fleet.equals(before.fleet)) {
            settleSound();
        }
    }

    /** Makes the sound and the wind jump to what they would be after the last step, with the inputs and the listener as they are. */
    void settleSound() {
        List<EmitterShip> ships = emitterShips();
        sound.settle(step, ships, fleet.leadShip().map(ShipBody::asEmitterShip));
        wind.step(stepTime(), 0, sound, ships);
    }

    private void editWavesAndFleet() {
        waves.setTime(stepTime());
        List<RestingPose> beforeEdit = fleet.restingPoses();
        waves.setSpectrum(spectra.apply(inputs.sea));
        waves.setBed(inputs.bed);
        waves.setZones(inputs.zones);
        waves.setTime(stepTime());
        fleet.edit(inputs.fleet, beforeEdit);
    }

    /** Steps until the last step ends at or just after a time. */
    public void advanceTo(double time) {
        advanceTo(time, Optional.empty(), unheard -> {});
    }

    /** The same, in a storm that gives the inputs at each step's time, if there is one. Calls {@code onStep} after each step. */
    void advanceTo(double time, Optional<DoubleFunction<Inputs>> storm, Consumer<SoundSystem> onStep) {
        while (stepTime() < time) {
            storm.ifPresent(inputsAt -> followStorm(inputsAt.apply((step + 1) * STEP_SECONDS)));
            step();
            onStep.accept(sound);
        }
        progress = 1 - (step - time / STEP_SECONDS);
    }

    /** The loudness of the sound sets the wind, and the wind moves the particles and the ships. */
    void step() {
        // What the camera is attached to must not depend on where between two steps the last frame fell.
        progress = 1;
        step++;
        if (needsWaves()) {
            waves.setTime(stepTime());
        }
        List<EmitterShip> ships = emitterShips();
        sound.step(step, ships, fleet.leadShip().map(ShipBody::asEmitterShip), seaEvents());
        wind.step(stepTime(), STEP_SECONDS, sound, ships);
        particles.step(wind.field(), STEP_SECONDS);
        HullDimensions lead = fleet.leadShip().map(ShipBody::dimensions).orElse(HullDimensions.of(Hull.BRIG));
        particles.stepStreaks(sound.listener().position(), lead.length(), wind.field(), STEP_SECONDS);
        fleet.step(STEP_SECONDS);
    }

    /** Discards all state, starts again some time before {@code time}, and steps up to it. */
    public void seek(double time, SeekMode mode) {
        restart(
                switch (mode) {
                    case START -> stepAt(time) - START_WARM_UP_STEPS;
                    case QUICK -> stepAt(time) - QUICK_WARM_UP_STEPS;
                    case NORMAL -> (time >= 0 && time <= MAX_SEEK_FROM_ZERO ? 0 : stepAt(time)) - WARM_UP_STEPS;
                    case REPLAY -> (time >= 0 && time <= MAX_REPLAY_FROM_ZERO ? 0 : stepAt(time)) - WARM_UP_STEPS;
                });
        advanceTo(time);
        fleet.setHelm(fleet.helm());
    }

    void restart(long firstStep) {
        step = firstStep;
        waves.setTime(stepTime());
        sound.restart(step);
        wind.restart();
        particles.restart(step);
        fleet.restart(stepTime());
    }

    private boolean needsWaves() {
        return !fleet.isEmpty() || inputs.whitecapCover > 0;
    }

    SeaEvents seaEvents() {
        return new LiveSeaEvents(waves, fleet.ships(), inputs.whitecapCover);
    }

    private List<EmitterShip> emitterShips() {
        return fleet.ships().stream().map(ShipBody::asEmitterShip).toList();
    }

    private static long stepAt(double time) {
        return (long) Math.floor(time / STEP_SECONDS);
    }

    /** Returns the time at the end of the last step, s. */
    double stepTime() {
        return step * STEP_SECONDS;
    }

    /** Returns how long before the end of the last step the time is, s. What is drawn is interpolated back by this. */
    public double lag() {
        return (1 - progress) * STEP_SECONDS;
    }

    /** Returns the transform from a ship's frame to the world's, interpolated to the time. */
    public Matrix4d placement(ShipBody ship) {
        return ship.placement(progress, new Matrix4d());
    }

    FleetSnapshot snapshotFleet() {
        return fleet.snapshot(progress, lag());
    }

    public SoundSystem sound() {
        return sound;
    }

    public WindSystem wind() {
        return wind;
    }

    public ParticleSystem particles() {
        return particles;
    }

    public Fleet fleet() {
        return fleet;
    }

    WaveField waves() {
        return waves;
    }
}
