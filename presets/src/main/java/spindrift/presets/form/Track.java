package spindrift.presets.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys of one setting over the Beaufort force, in rising order. There is at least one. */
public record Track<T>(TrackForm<T> form, GroupValues<Track<T>> values) implements Group<Track<T>> {
    public List<TrackKey<T>> keys() {
        return get(form.keys());
    }

    public double[] forces() {
        return keys().stream().mapToDouble(key -> key.get(form.force())).toArray();
    }

    /** Returns the value of each key. */
    public List<T> keyValues() {
        return keys().stream().map(key -> key.get(form.value())).toList();
    }

    public boolean hasKeyAt(double force) {
        return keys().stream().anyMatch(key -> isAt(key, force));
    }

    /** Returns a copy with a key added at a force, or changed if there is one. A full track takes no new key. */
    public Track<T> withKey(double force, T value) {
        List<TrackKey<T>> changed = new ArrayList<>(keys());
        changed.replaceAll(key -> isAt(key, force) ? key.with(form.value(), value) : key);
        if (!hasKeyAt(force)) {
            changed.add(form.key(force, value));
        }
        return form.keys().type().accepts(changed) ? with(form.keys(), changed) : this;
    }

    /** Returns a copy without the key at a force, or nothing if that was the only key. */
    public Optional<Track<T>> withoutKey(double force) {
        List<TrackKey<T>> others =
                keys().stream().filter(key -> !isAt(key, force)).toList();
        return others.isEmpty() ? Optional.empty() : Optional.of(with(form.keys(), others));
    }

    private boolean isAt(TrackKey<T> key, double force) {
        return key.get(form.force()).equals(Quantity.FORCE.normalise(force));
    }
}
