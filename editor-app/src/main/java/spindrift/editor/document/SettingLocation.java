package spindrift.editor.document;

import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import spindrift.presets.Preset;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Track;
import spindrift.presets.inheritance.JsonPaths;

/**
 * Where in the open preset a binding points.
 *
 * @param path the JSON path. It changes with the selection, if the setting is in a list's entry
 * @param force the force on screen, at which an edit of a keyed setting sets its key
 */
public record SettingLocation(Document document, ObservableValue<String> path, ObservableValue<Double> force) {
    static SettingLocation ofRoot(Document document, ObservableValue<Preset> shown) {
        return new SettingLocation(
                document, new SimpleStringProperty(""), shown.map(preset -> preset.get(Preset.FORCE)));
    }

    SettingLocation field(String name) {
        return new SettingLocation(document, path.map(outer -> JsonPaths.field(outer, name)), force);
    }

    SettingLocation entry(ObservableValue<Integer> index) {
        return new SettingLocation(
                document, ComputedValue.of(in -> JsonPaths.entry(in.get(path), in.get(index))), force);
    }

    /** Returns whether the preset overrides its parent here, or anywhere inside. */
    public ObservableValue<Boolean> overridden() {
        return ComputedValue.of(in ->
                in.get(document.overrides()).stream().anyMatch(override -> JsonPaths.isWithin(override, in.get(path))));
    }

    /** Returns a function that sets a parameter. If that is keyed, it sets a key at the force that is on screen now. */
    public static <G extends Group<G>, T> BiFunction<G, T, G> writer(
            Parameter<G, T> parameter, Optional<SettingLocation> location) {
        Optional<Double> force = location.map(found -> found.force.getValue());
        return (group, value) -> {
            Optional<Track<T>> keys = group.track(parameter);
            if (keys.isEmpty() || force.isEmpty()) {
                return group.with(parameter, value);
            }
            return value.equals(group.get(parameter))
                    ? group
                    : group.withTrack(parameter, keys.get().withKey(force.get(), value));
        };
    }
}
