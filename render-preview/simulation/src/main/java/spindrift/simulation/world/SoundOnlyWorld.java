package spindrift.simulation.world;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.ship.hull.HullShapeCache;
import spindrift.simulation.sound.EmitterShip;
import spindrift.simulation.sound.SeaEvents;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.Voice;

/**
 * Steps a preset's sound with no picture, with the listener and the emitters where the ships start. If an emitter answers
 * the waves or the ships, those are simulated beside it.
 */
public final class SoundOnlyWorld {
    private final WorldAssets assets;
    private final SoundSystem sound;
    private final List<EmitterShip> ships;
    private final boolean listenerAtCamera;
    private Optional<FixedStepWorld> sea = Optional.empty();
    private Preset preset;

    /** With {@code listenerAtCamera}, {@link SoundSystem#setCamera} moves the listener, whatever the preset says. */
    public SoundOnlyWorld(Preset preset, WorldAssets assets, boolean listenerAtCamera) {
        this.assets = assets;
        this.preset = preset;
        this.listenerAtCamera = listenerAtCamera;
        ships = emitterShips(preset, assets);
        sound = new SoundSystem(soundInputs());
        edit(preset);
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

    public SoundSystem sound() {
        return sound;
    }

    public List<EmitterShip> ships() {
        return ships;
    }

    /** Takes the preset at another force. */
    public void edit(Preset edited) {
        preset = edited;
        sound.edit(soundInputs());
        sound.setSurf(assets.seaOf(preset), assets.bed());
        sea.ifPresent(world -> world.followStorm(FixedStepWorld.Inputs.of(preset, assets)));
    }

    private SoundSystem.Inputs soundInputs() {
        SoundSystem.Inputs inputs = SoundSystem.Inputs.of(preset, assets.sounds());
        return listenerAtCamera ? inputs.withListenerAtCamera() : inputs;
    }

    /** Discards all state, to start again at a step. */
    public void restart(long step) {
        sound.restart(step);
        if (soundInputs().needsSea()) {
            FixedStepWorld world = new FixedStepWorld(
                    FixedStepWorld.Inputs.of(preset, assets), state -> new WaveSpectrum(state, Quality.DRAFT));
            world.restart(step);
            sea = Optional.of(world);
        }
    }

    /** Plays the step that ends at {@code step}, and returns the emitters' voices that started in it. */
    public List<Voice> step(long step) {
        List<Voice> started = sound.step(
                step,
                ships,
                ships.stream().findFirst(),
                sea.map(FixedStepWorld::seaEvents).orElse(SeaEvents.NONE));
        sea.ifPresent(FixedStepWorld::step);
        return started;
    }
}
