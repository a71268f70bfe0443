package spindrift.presets.track;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackForm;
import spindrift.presets.form.ValueType;

/**
 * A setting that can be keyed by force, found somewhere inside a root group of type {@code R}.
 *
 * @param path its JSON path, such as {@code sea.swells[0].height}
 * @param label that path in the artist's words
 * @param owner the group that holds it
 * @param replaceOwner returns the root with another such group
 */
public record KeyableSetting<R, G extends Group<G>, T>(
        String path, String label, G owner, Parameter<G, T> parameter, Function<G, R> replaceOwner) {
    /** Returns all that a root has, in the order of its file. */
    public static <R extends Group<R>> List<KeyableSetting<R, ?, ?>> allIn(R root) {
        List<KeyableSetting<R, ?, ?>> found = new ArrayList<>();
        new Search<R>("", "", found).inGroup(root, changed -> changed);
        return found;
    }

    /** Returns those of a root that have a track. */
    public static <R extends Group<R>> List<KeyableSetting<R, ?, ?>> keyedIn(R root) {
        return root.values().hasTracks()
                ? allIn(root).stream()
                        .filter(setting -> setting.track().isPresent())
                        .toList()
                : List.of();
    }

    public static <R extends Group<R>> Optional<KeyableSetting<R, ?, ?>> find(R root, String path) {
        return allIn(root).stream().filter(setting -> setting.path.equals(path)).findFirst();
    }

    /** Returns this setting with its value's type known. */
    @SuppressWarnings("unchecked") // A setting whose tracks have a TrackForm<K> holds a K.
    public <K> KeyableSetting<R, G, K> as(TrackForm<K> form) {
        if (!trackForm().equals(form)) {
            throw new IllegalArgumentException("The form is not that of " + path);
        }
        return (KeyableSetting<R, G, K>) this;
    }

    public T value() {
        return owner.get(parameter);
    }

    public Optional<Track<T>> track() {
        return owner.track(parameter);
    }

    public TrackForm<T> trackForm() {
        return owner.values().form().trackForm(parameter);
    }

    /** Returns the root with this setting keyed. */
    public R withTrack(Track<T> track) {
        return replaceOwner.apply(owner.withTrack(parameter, track));
    }

    /** Returns the root with this setting no longer keyed. It keeps the value that it has now. */
    public R withoutTrack() {
        return replaceOwner.apply(owner.with(parameter, owner.get(parameter)));
    }

    private record Search<R>(String path, String label, List<KeyableSetting<R, ?, ?>> found) {
        <G extends Group<G>> void inGroup(G group, Function<G, R> replace) {
            for (Parameter<G, ?> parameter : group.values().form().parameters()) {
                inside(path.isEmpty() ? parameter.name() : "." + parameter.name(), parameter.label())
                        .inField(group, parameter, replace);
            }
        }

        private <G extends Group<G>, T> void inField(G group, Parameter<G, T> parameter, Function<G, R> replace) {
            ValueType<T> type = parameter.type();
            if (group.values().form().isKeyable(parameter)) {
                found.add(new KeyableSetting<>(path, label, group, parameter, replace));
            } else if (type instanceof Form<?> form) {
                inChild(group, parameter.as(form), replace);
            } else if (type instanceof OptionalType<?> optional) {
                inOptional(group, parameter.as(optional), replace);
            } else if (type instanceof ListType<?> list && list.form().hasKeyableSettings()) {
                inList(group, parameter.as(list), replace);
            }
        }

        private <G extends Group<G>, C extends Group<C>> void inChild(
                G group, Parameter<G, C> parameter, Function<G, R> replace) {
            inGroup(group.get(parameter), child -> replace.apply(group.with(parameter, child)));
        }

        private <G extends Group<G>, C extends Group<C>> void inOptional(
                G group, Parameter<G, Optional<C>> parameter, Function<G, R> replace) {
            group.get(parameter)
                    .ifPresent(present ->
                            inGroup(present, child -> replace.apply(group.with(parameter, Optional.of(child)))));
        }

        private <G extends Group<G>, E extends Group<E>> void inList(
                G group, Parameter<G, List<E>> parameter, Function<G, R> replace) {
            List<E> entries = group.get(parameter);
            for (int i = 0; i < entries.size(); i++) {
                int index = i;
                inside("[" + index + "]", String.valueOf(index + 1)).inGroup(entries.get(index), entry -> {
                    List<E> changed = new ArrayList<>(entries);
                    changed.set(index, entry);
                    return replace.apply(group.with(parameter, changed));
                });
            }
        }

        private Search<R> inside(String step, String name) {
            return new Search<>(path + step, label.isEmpty() ? name : label + " › " + name, found);
        }
    }
}
