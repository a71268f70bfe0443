package spindrift.editor.document;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackForm;

/** Adds and removes the keys of one keyable setting, at the force on screen. */
public final class TrackBinding<G extends Group<G>, T> {
    private final ValueBinding<G> group;
    private final Parameter<G, T> parameter;
    private final SettingLocation location;
    private final ObservableValue<State> state;

    public enum State {
        NOT_KEYED,
        BETWEEN_KEYS,
        ON_A_KEY
    }

    TrackBinding(ValueBinding<G> group, Parameter<G, T> parameter, SettingLocation location) {
        this.group = group;
        this.parameter = parameter;
        this.location = location;
        state = ComputedValue.of(in -> in.get(group.value())
                .track(parameter)
                .map(track -> track.hasKeyAt(in.get(location.force())) ? State.ON_A_KEY : State.BETWEEN_KEYS)
                .orElse(State.NOT_KEYED));
    }

    public ObservableValue<State> state() {
        return state;
    }

    public SettingLocation location() {
        return location;
    }

    /** Adds a key with the current value or, if there is a key here, removes it. */
    public void toggleKey() {
        G before = group.get();
        double force = location.force().getValue();
        T value = before.get(parameter);
        if (state.getValue() == State.ON_A_KEY) {
            Optional<Track<T>> others = before.track(parameter).orElseThrow().withoutKey(force);
            group.apply(
                    "Remove key",
                    others.map(track -> before.withTrack(parameter, track))
                            .orElseGet(() -> before.with(parameter, value)));
            return;
        }
        TrackForm<T> form = before.values().form().trackForm(parameter);
        Track<T> track = before.track(parameter).orElseGet(() -> form.track(List.of(form.key(force, value))));
        group.apply("Add key", before.withTrack(parameter, track.withKey(force, value)));
    }

    /** Removes every key, and keeps the current value. */
    public void clearKeys() {
        group.apply("Clear keys", group.get().with(parameter, group.get().get(parameter)));
    }
}
