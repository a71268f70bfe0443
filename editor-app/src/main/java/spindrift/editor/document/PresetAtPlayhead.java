package spindrift.editor.document;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import spindrift.presets.Preset;

/**
 * The open preset at the force on screen, which is the dial's or, while one plays, the storm's. Fields that are bound to
 * it show and edit keyed settings at that force.
 */
public final class PresetAtPlayhead implements ValueBinding<Preset> {
    private final Document document;
    private final ObservableValue<Preset> value;
    private final SettingLocation location;

    /** {@code stormForce} is empty while the dial applies. */
    public PresetAtPlayhead(Document document, ObservableValue<Optional<Double>> stormForce) {
        this.document = document;
        value = ComputedValue.of(in -> {
            Preset preset = in.get(document.value());
            return in.get(stormForce)
                    .map(force -> preset.with(Preset.FORCE, force))
                    .orElse(preset);
        });
        location = SettingLocation.ofRoot(document, value);
    }

    public ObservableValue<Double> force() {
        return location.force();
    }

    @Override
    public ObservableValue<Preset> value() {
        return value;
    }

    @Override
    public Optional<SettingLocation> location() {
        return Optional.of(location);
    }

    /** The dial stays where it is, unless the edit is of the force itself. */
    @Override
    public UndoableEdit<Preset> begin(String name) {
        UndoableEdit<Preset> edit = document.begin(name);
        Double dial = document.get().get(Preset.FORCE);
        Double shown = get().get(Preset.FORCE);
        return edit.forPart(changed ->
                edit.set(changed.get(Preset.FORCE).equals(shown) ? changed.with(Preset.FORCE, dial) : changed));
    }
}
