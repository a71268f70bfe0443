package spindrift.presets.form;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The contents of a {@link Group}: a value for each parameter, a track for each that is keyed, and any unknown fields
 * from the file. A keyed parameter's value is its track's at the force that was last sampled.
 */
public final class GroupValues<G extends Group<G>> {
    private final Form<G> form;
    private final Map<Parameter<G, ?>, Object> known;
    private final Map<Parameter<G, ?>, Track<?>> tracks;
    private final Map<String, JsonNode> unknown;

    /** Whether it or any group inside it has a track. */
    private final boolean keyed;

    GroupValues(
            Form<G> form,
            Map<Parameter<G, ?>, Object> known,
            Map<Parameter<G, ?>, Track<?>> tracks,
            Map<String, JsonNode> unknown) {
        this.form = form;
        this.known = known;
        this.tracks = tracks;
        this.unknown = unknown;
        keyed = !tracks.isEmpty() || anyIsKeyed(known.values());
    }

    public Form<G> form() {
        return form;
    }

    @SuppressWarnings("unchecked") // with() stores only a T under a Parameter<G, T>.
    public <T> T get(Parameter<G, T> parameter) {
        return (T) Objects.requireNonNull(known.get(parameter), parameter.name());
    }

    @SuppressWarnings("unchecked") // withTrack() stores only a Track<T> under a Parameter<G, T>.
    <T> Optional<Track<T>> track(Parameter<G, T> parameter) {
        return Optional.ofNullable((Track<T>) tracks.get(parameter));
    }

    public boolean hasTracks() {
        return keyed;
    }

    /** Returns the fields of the file that are not parameters, by name. */
    public Map<String, JsonNode> unknown() {
        return Collections.unmodifiableMap(unknown);
    }

    public <T> GroupValues<G> with(Parameter<G, T> parameter, T value) {
        ValueType<T> type = parameter.type();
        T normalised = type.normalise(value);
        if (!type.accepts(normalised)) {
            throw new IllegalArgumentException(parameter.label() + " must be " + type.allowed() + ", not " + value);
        }
        Map<Parameter<G, ?>, Track<?>> otherTracks = tracks;
        if (tracks.containsKey(parameter)) {
            otherTracks = new HashMap<>(tracks);
            otherTracks.remove(parameter);
        }
        return new GroupValues<>(form, put(known, parameter, normalised), otherTracks, unknown);
    }

    <T> GroupValues<G> withTrack(Parameter<G, T> parameter, Track<T> track) {
        if (!track.form().equals(form.trackForm(parameter))) {
            throw new IllegalArgumentException("The track is not one of " + parameter);
        }
        return new GroupValues<>(form, known, put(tracks, parameter, track), unknown);
    }

    GroupValues<G> withUnknown(String name, JsonNode value) {
        return new GroupValues<>(form, known, tracks, put(unknown, name, value));
    }

    /** Returns these values with every keyed one, at any depth, taken from its track. */
    public GroupValues<G> sampled(TrackSampler sampler) {
        if (!keyed) {
            return this;
        }
        Map<Parameter<G, ?>, Object> values = new LinkedHashMap<>(known);
        values.replaceAll((parameter, value) ->
                tracks.containsKey(parameter) ? sampleTrack(parameter, sampler) : sampleInside(value, sampler));
        return new GroupValues<>(form, values, tracks, unknown);
    }

    private <T> T sampleTrack(Parameter<G, T> parameter, TrackSampler sampler) {
        return parameter.type().normalise(sampler.sample(track(parameter).orElseThrow()));
    }

    private static Object sampleInside(Object value, TrackSampler sampler) {
        if (!isKeyed(value)) {
            return value;
        }
        if (value instanceof Optional<?> optional) {
            return optional.map(group -> sampleInside(group, sampler));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(entry -> sampleInside(entry, sampler)).toList();
        }
        return ((Group<?>) value).withTracksSampled(sampler);
    }

    private static boolean isKeyed(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() && isKeyed(optional.get());
        }
        if (value instanceof List<?> list) {
            return anyIsKeyed(list);
        }
        return value instanceof Group<?> group && group.values().keyed;
    }

    private static boolean anyIsKeyed(Collection<?> values) {
        for (Object value : values) {
            if (isKeyed(value)) {
                return true;
            }
        }
        return false;
    }

    private static <K, V> Map<K, V> put(Map<K, V> map, K key, V value) {
        Map<K, V> changed = new LinkedHashMap<>(map);
        changed.put(key, value);
        return changed;
    }

    G group() {
        return form.wrap(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof GroupValues<?> values
                        && known.equals(values.known)
                        && tracks.equals(values.tracks)
                        && unknown.equals(values.unknown));
    }

    @Override
    public int hashCode() {
        return known.hashCode();
    }

    @Override
    public String toString() {
        return tracks.isEmpty() ? known.toString() : known + " keyed by " + tracks;
    }
}
