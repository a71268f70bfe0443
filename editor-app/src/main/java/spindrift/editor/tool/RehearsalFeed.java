package spindrift.editor.tool;

import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.background.Pondering;
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.document.Causes;
import spindrift.presets.Preset;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.trial.Rehearsal;

/** Keeps ten minutes of the wind rehearsed. */
final class RehearsalFeed {
    static final double SECONDS = 600;

    private final ObjectProperty<OptionalDouble> heldRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final Pondering<Rehearsal> work;

    RehearsalFeed(ObservableValue<Preset> preset, SceneryFeed scenery) {
        work = new Pondering<>(Causes.of(preset, scenery.made(), heldRms), () -> {
            Preset rehearsed = preset.getValue();
            OptionalDouble held = heldRms.get();
            Optional<Scenery> sounds = scenery.made().getValue();
            return publish -> {
                if (sounds.isPresent()) {
                    publish.accept(Rehearsal.run(rehearsed, sounds.get(), SECONDS, held, air -> {}));
                }
            };
        });
    }

    Pondering<Rehearsal> work() {
        return work;
    }

    /** A level to hold the meter at, in place of the dial's force. */
    ObjectProperty<OptionalDouble> heldRms() {
        return heldRms;
    }
}
