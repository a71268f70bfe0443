package spindrift.presets.inheritance;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import spindrift.presets.Preset;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.ValueType;
import spindrift.presets.track.TracksJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the fields in which a child differs from its parent, which must be at the same force. */
final class OverrideWriter {
    private final Set<String> pinned;
    private final Predicate<String> included;
    private final List<String> paths = new ArrayList<>();
    private final List<String> wholePaths = new ArrayList<>();
    private final Set<String> pinsInUse = new HashSet<>();

    /** A path in the child, and that of the same setting in the parent. They differ inside a list that is merged by name. */
    private record PathPair(String child, String parent) {
        PathPair field(String name) {
            return new PathPair(JsonPaths.field(child, name), JsonPaths.field(parent, name));
        }
    }

    /** Only the overrides whose paths in the child pass {@code included} are written. */
    OverrideWriter(Set<String> pinned, Predicate<String> included) {
        this.pinned = pinned;
        this.included = included;
    }

    ObjectNode write(Preset parent, Preset child) {
        ObjectNode fields = writeGroup(parent, child, new PathPair("", ""));
        TracksJson.addTo(fields, child, path -> wholePaths.stream().anyMatch(whole -> JsonPaths.isWithin(path, whole)));
        return fields;
    }

    /** Returns the child's path of each override that has been written. */
    List<String> paths() {
        return paths;
    }

    /** Returns the pinned paths at which the child equals its parent. */
    Set<String> pinsInUse() {
        return pinsInUse;
    }

    private <G extends Group<G>> ObjectNode writeGroup(G parent, G child, PathPair path) {
        ObjectNode fields = ValueType.JSON.objectNode();
        for (Parameter<G, ?> parameter : child.values().form().parameters()) {
            writeField(parent, child, parameter, path.field(parameter.name()))
                    .ifPresent(value -> fields.set(parameter.name(), value));
        }
        child.values().unknown().forEach((name, value) -> {
            if (overrides(
                    path.field(name), !value.equals(parent.values().unknown().get(name)))) {
                fields.set(name, value.deepCopy());
            }
        });
        return fields;
    }

    private <G extends Group<G>, T> Optional<JsonNode> writeField(
            G parent, G child, Parameter<G, T> parameter, PathPair path) {
        ValueType<T> type = parameter.type();
        boolean keyed =
                parent.track(parameter).isPresent() || child.track(parameter).isPresent();
        if (type instanceof Form<?> form && !keyed) {
            return writeChild(parent, child, parameter.as(form), path);
        }
        if (type instanceof OptionalType<?> optional
                && parent.get(parameter.as(optional)).isPresent()
                && child.get(parameter.as(optional)).isPresent()) {
            return writeOptional(parent, child, parameter.as(optional), path);
        }
        if (type instanceof ListType<?> list
                && NamedLists.isNamed(list)
                && !child.get(parameter.as(list)).isEmpty()) {
            return writeNamedList(parent, child, parameter.as(list), path);
        }
        boolean differs = !child.get(parameter).equals(parent.get(parameter))
                || !child.track(parameter).equals(parent.track(parameter));
        if (!overrides(path, differs)) {
            return Optional.empty();
        }
        wholePaths.add(path.child);
        return child.track(parameter).isPresent() ? Optional.empty() : Optional.of(type.write(child.get(parameter)));
    }

    private <G extends Group<G>, C extends Group<C>> Optional<JsonNode> writeChild(
            G parent, G child, Parameter<G, C> parameter, PathPair path) {
        return unlessEmpty(writeGroup(parent.get(parameter), child.get(parameter), path));
    }

    private <G extends Group<G>, C extends Group<C>> Optional<JsonNode> writeOptional(
            G parent, G child, Parameter<G, Optional<C>> parameter, PathPair path) {
        return unlessEmpty(writeGroup(
                parent.get(parameter).orElseThrow(), child.get(parameter).orElseThrow(), path));
    }

    /** The entries that are added, removed or moved count as one override, at the list's own path. */
    private <G extends Group<G>, E extends Group<E>> Optional<JsonNode> writeNamedList(
            G parent, G child, Parameter<G, List<E>> parameter, PathPair path) {
        List<E> inherited = parent.get(parameter);
        List<E> own = child.get(parameter);
        List<Integer> kept = NamedLists.inheritedIndices(inherited, own);
        boolean restructured = overrides(path, kept.size() != inherited.size() || kept.size() != own.size());
        List<ObjectNode> entries = new ArrayList<>();
        for (int i = 0; i < inherited.size(); i++) {
            ObjectNode entry = ValueType.JSON.objectNode().put(NamedLists.NAME, NamedLists.nameOf(inherited.get(i)));
            int index = kept.indexOf(i);
            if (index >= 0) {
                entry.setAll(writeGroup(
                        inherited.get(i),
                        own.get(index),
                        new PathPair(JsonPaths.entry(path.child, index), JsonPaths.entry(path.parent, i))));
            } else if (restructured) {
                entry.put(NamedLists.REMOVE, true);
            }
            entries.add(entry);
        }
        if (restructured) {
            own.stream()
                    .skip(kept.size())
                    .forEach(added -> entries.add(ListType.of(parameter).form().write(added)));
        }
        return unlessEmpty(withoutUnchanged(entries));
    }

    /** An entry that has only its name is needed only to tell a later one of that name from it. */
    private static ArrayNode withoutUnchanged(List<ObjectNode> entries) {
        ArrayNode needed = ValueType.JSON.arrayNode();
        Set<JsonNode> laterNames = new HashSet<>();
        for (int i = entries.size() - 1; i >= 0; i--) {
            ObjectNode entry = entries.get(i);
            if (entry.size() > 1 || laterNames.contains(entry.get(NamedLists.NAME))) {
                needed.insert(0, entry);
                laterNames.add(entry.get(NamedLists.NAME));
            }
        }
        return needed;
    }

    private boolean overrides(PathPair path, boolean differs) {
        if ((!differs && !pinned.contains(path.parent)) || !included.test(path.child)) {
            return false;
        }
        paths.add(path.child);
        if (!differs) {
            pinsInUse.add(path.parent);
        }
        return true;
    }

    private static Optional<JsonNode> unlessEmpty(JsonNode container) {
        return container.isEmpty() ? Optional.empty() : Optional.of(container);
    }
}
