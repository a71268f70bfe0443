package spindrift.presets.inheritance;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.TextType;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the fields of a child's file over its parent's values. */
final class OverrideReader {
    private final Set<String> written = new HashSet<>();

    /** Returns the paths, in the parent, of the values that have been read whole. */
    Set<String> written() {
        return written;
    }

    /** {@code parentPath} is where {@code base} is in the parent, which in a list may differ from the file's location. */
    <G extends Group<G>> G read(G base, JsonNode node, JsonLocation location, String parentPath) {
        Form<G> form = base.values().form();
        if (!node.isObject()) {
            throw location.error(node, form.allowed());
        }
        G group = base;
        for (Map.Entry<String, JsonNode> unknown :
                form.unknownFields(node, location).entrySet()) {
            group = group.withUnknown(unknown.getKey(), unknown.getValue());
            written.add(JsonPaths.field(parentPath, unknown.getKey()));
        }
        for (Parameter<G, ?> parameter : form.parameters()) {
            String name = parameter.name();
            if (node.has(name)) {
                group = readField(
                        group, parameter, node.get(name), location.field(name), JsonPaths.field(parentPath, name));
            }
        }
        return group;
    }

    private <G extends Group<G>, T> G readField(
            G group, Parameter<G, T> parameter, JsonNode node, JsonLocation location, String parentPath) {
        ValueType<T> type = parameter.type();
        if (type instanceof Form<?> form && group.track(parameter).isEmpty()) {
            return readChild(group, parameter.as(form), node, location, parentPath);
        }
        if (type instanceof OptionalType<?> optional
                && !node.isNull()
                && group.get(parameter.as(optional)).isPresent()) {
            return readOptional(group, parameter.as(optional), node, location, parentPath);
        }
        if (type instanceof ListType<?> list && NamedLists.isNamed(list) && node.isArray() && !node.isEmpty()) {
            return readNamedList(group, parameter.as(list), node, location, parentPath);
        }
        written.add(parentPath);
        return group.with(parameter, type.read(node, location));
    }

    private <G extends Group<G>, C extends Group<C>> G readChild(
            G group, Parameter<G, C> parameter, JsonNode node, JsonLocation location, String parentPath) {
        return group.update(parameter, child -> read(child, node, location, parentPath));
    }

    private <G extends Group<G>, C extends Group<C>> G readOptional(
            G group, Parameter<G, Optional<C>> parameter, JsonNode node, JsonLocation location, String parentPath) {
        return group.update(parameter, present -> present.map(child -> read(child, node, location, parentPath)));
    }

    private <G extends Group<G>, E extends Group<E>> G readNamedList(
            G group, Parameter<G, List<E>> parameter, JsonNode node, JsonLocation location, String parentPath) {
        ListType<E> type = ListType.of(parameter);
        // A child may remove every entry of its parent, and add as many.
        if (node.size() > 2 * type.maxSize()) {
            throw location.error(node.size() + " entries", type.allowed());
        }
        List<@Nullable E> entries = new ArrayList<>(group.get(parameter));
        List<@Nullable String> unmatched = new ArrayList<>(
                group.get(parameter).stream().map(NamedLists::nameOf).toList());
        for (int i = 0; i < node.size(); i++) {
            JsonLocation entryLocation = location.entry(i);
            if (!(node.get(i) instanceof ObjectNode entry)) {
                throw entryLocation.error(node.get(i), type.form().allowed());
            }
            int index = unmatched.indexOf(nameIn(entry, type.form(), entryLocation));
            boolean remove = entry.has(NamedLists.REMOVE)
                    && BooleanType.INSTANCE.read(entry.get(NamedLists.REMOVE), entryLocation.field(NamedLists.REMOVE));
            if (index >= 0) {
                unmatched.set(index, null);
                JsonNode fields = entry.deepCopy().without(List.of(NamedLists.NAME, NamedLists.REMOVE));
                entries.set(
                        index,
                        remove
                                ? null
                                : read(
                                        group.get(parameter).get(index),
                                        fields,
                                        entryLocation,
                                        JsonPaths.entry(parentPath, index)));
            } else if (!remove) {
                entries.add(type.form().read(entry.deepCopy().without(NamedLists.REMOVE), entryLocation));
            }
        }
        List<E> merged = entries.stream().filter(Objects::nonNull).toList();
        if (!type.accepts(merged)) {
            throw location.error(merged.size() + " entries with the parent's", type.allowed());
        }
        return group.with(parameter, merged);
    }

    private static <E extends Group<E>> String nameIn(ObjectNode entry, Form<E> form, JsonLocation location) {
        return entry.has(NamedLists.NAME)
                ? TextType.INSTANCE.read(entry.get(NamedLists.NAME), location.field(NamedLists.NAME))
                : NamedLists.nameOf(form.defaults());
    }
}
