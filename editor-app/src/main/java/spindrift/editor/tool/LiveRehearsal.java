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

/** Simulates ten minutes of the wind's sounds in the background after each edit. */
final class LiveRehearsal {
    static final double SECONDS = 600;

    private final ObjectProperty<OptionalDouble> fixedRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final DebouncedTask<SoundRehearsal> task;

    LiveRehearsal(ObservableValue<Preset> preset, LiveAssets assets) {
        task = new DebouncedTask<>("sound rehearsal", in -> {
            Preset rehearsed = in.get(preset);
            OptionalDouble level = in.get(fixedRms);
            Optional<SceneAssets> sounds = in.get(assets.loaded());
            return publish -> {
                if (sounds.isPresent()) {
                    publish.accept(SoundRehearsal.run(rehearsed, sounds.get().world(), SECONDS, level, air -> {}));
                }
            };
        });
    }

    DebouncedTask<SoundRehearsal> task() {
        return task;
    }

    /** Returns a fixed meter level to use instead of the current force, if one is set. */
    ObjectProperty<OptionalDouble> fixedRms() {
        return fixedRms;
    }
}
