package spindrift.editor.viewport;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.presets.Preset;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.trial.Rehearsal;

/** Keeps ten minutes of the wind rehearsed. */
public final class RehearsalFeed {
    public static final double SECONDS = 600;

    private final ObjectProperty<OptionalDouble> heldRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final Pondering<Rehearsal> work;

    public RehearsalFeed(ObservableValue<Preset> preset, SceneryFeed scenery) {
        work = new Pondering<>(List.of(preset, scenery.made(), heldRms), () -> {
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

    public Pondering<Rehearsal> work() {
        return work;
    }

    /** A level to hold the meter at, in place of the dial's force. */
    public ObjectProperty<OptionalDouble> heldRms() {
        return heldRms;
    }
}
