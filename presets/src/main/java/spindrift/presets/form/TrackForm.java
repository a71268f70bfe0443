package spindrift.presets.form;

import java.util.List;

/** Declares the keys of one keyable setting: a force, and a value that is written as the setting is. */
public final class TrackForm<T> {
    private static final int MAX_KEYS = 256;

    private final Form<TrackKey<T>> keyForm = new Form<>(TrackKey::new);
    private final Form<Track<T>> form = new Form<>(values -> new Track<>(this, values));
    private final Parameter<TrackKey<T>, Double> force =
            keyForm.addRequired("force", "Force", Quantity.FORCE, 0.0, "The Beaufort force of this key.");
    private final Parameter<TrackKey<T>, T> value;
    private final Parameter<Track<T>, List<TrackKey<T>>> keys;

    TrackForm(Parameter<?, T> setting, T defaultValue) {
        value = keyForm.addRequired("value", "Value", setting.type(), defaultValue, setting.help());
        keys = form.add(
                "keys",
                "Keys",
                ListType.of(keyForm, 1, MAX_KEYS).sortedByDistinct(force),
                List.of(keyForm.defaults()),
                "Values at chosen forces. They hold beyond the first and last key.");
    }

    public Parameter<TrackKey<T>, Double> force() {
        return force;
    }

    public Parameter<TrackKey<T>, T> value() {
        return value;
    }

    public Parameter<Track<T>, List<TrackKey<T>>> keys() {
        return keys;
    }

    public TrackKey<T> key(double atForce, T held) {
        return keyForm.defaults().with(force, atForce).with(value, held);
    }

    /** Returns a track with one key, which has the setting's default value. */
    public Track<T> defaultTrack() {
        return form.defaults();
    }

    /** Returns a track of at least one key. */
    public Track<T> track(List<TrackKey<T>> someKeys) {
        return form.defaults().with(keys, someKeys);
    }
}
