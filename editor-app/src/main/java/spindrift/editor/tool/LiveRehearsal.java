package spindrift.editor.tool;

import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.document.ObservedValues;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.trial.SoundRehearsal;

/** Keeps ten minutes of the wind rehearsed. */
final class LiveRehearsal {
    static final double SECONDS = 600;

    private final ObjectProperty<OptionalDouble> heldRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final DebouncedTask<SoundRehearsal> work;

    LiveRehearsal(ObservableValue<Preset> preset, LiveAssets assets) {
        work = new DebouncedTask<>("sound rehearsal", ObservedValues.of(preset, assets.made(), heldRms), () -> {
            Preset rehearsed = preset.getValue();
            OptionalDouble held = heldRms.get();
            Optional<SceneAssets> sounds = assets.made().getValue();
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
