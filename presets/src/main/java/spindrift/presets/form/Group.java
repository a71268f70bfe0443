package spindrift.presets.form;

import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** An immutable group of settings, such as a sea, a key or a whole preset. It is saved as one JSON object. */
public interface Group<G extends Group<G>> {
    GroupValues<G> values();

    default <T> T get(Parameter<G, T> parameter) {
        return values().get(parameter);
    }

    /**
     * Returns a copy with one setting changed. If it was keyed, it no longer is.
     *
     * @throws IllegalArgumentException if the parameter does not allow the value
     */
    default <T> G with(Parameter<G, T> parameter, T value) {
        return withValues(values().with(parameter, value));
    }

    /** Returns a copy with {@code change} applied to one setting. */
    default <T> G update(Parameter<G, T> parameter, UnaryOperator<T> change) {
        return with(parameter, change.apply(get(parameter)));
    }

    /** Returns a setting's keys over force, if it is keyed. */
    default <T> Optional<Track<T>> track(Parameter<G, T> parameter) {
        return values().track(parameter);
    }

    /** Returns a copy in which a keyable setting is keyed. Its value follows once the group is in a preset. */
    default <T> G withTrack(Parameter<G, T> parameter, Track<T> track) {
        return withValues(values().withTrack(parameter, track));
    }

    /** Returns a copy in which every keyed setting, at any depth, has the value that a sampler gives. */
    default G withTracksSampled(TrackSampler sampler) {
        return withValues(values().sampled(sampler));
    }

    /** Returns a copy that keeps a field which is not a parameter. */
    default G withUnknown(String name, JsonNode value) {
        return withValues(values().withUnknown(name, value));
    }

    /** Returns a group of this type with other values. */
    default G withValues(GroupValues<G> changed) {
        return changed.group();
    }
}
