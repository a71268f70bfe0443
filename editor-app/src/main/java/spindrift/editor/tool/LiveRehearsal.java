package spindrift.editor.tool;

import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.background.LiveAssets;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.trial.SoundRehearsal;

/** Keeps ten minutes of the wind rehearsed. */
final class LiveRehearsal {
    static final double SECONDS = 600;

    private final ObjectProperty<OptionalDouble> heldRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final DebouncedTask<SoundRehearsal> work;

    LiveRehearsal(ObservableValue<Preset> preset, LiveAssets assets) {
        work = new DebouncedTask<>("sound rehearsal", in -> {
            Preset rehearsed = in.get(preset);
            OptionalDouble held = in.get(heldRms);
            Optional<SceneAssets> sounds = in.get(assets.made());
            return publish -> {
                if (sounds.isPresent()) {
                    publish.accept(SoundRehearsal.run(rehearsed, sounds.get().world(), SECONDS, held, air -> {}));
                }
            };
        });
    }

    DebouncedTask<SoundRehearsal> work() {
        return work;
    }

    /** A level to hold the meter at, in place of the dial's force. */
    ObjectProperty<OptionalDouble> heldRms() {
        return heldRms;
    }
}
