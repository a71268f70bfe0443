package spindrift.presets.form;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The parameters of one type of group, in the order in which they are saved. It is filled once, when the group's class
 * loads.
 */
public final class Form<G extends Group<G>> implements ValueType<G> {
    private final Function<GroupValues<G>, G> constructor;
    private final Map<String, Parameter<G, ?>> parameters = new LinkedHashMap<>();
    private final Set<String> required = new LinkedHashSet<>();
    private final Set<String> derived = new HashSet<>();

    public Form(Function<GroupValues<G>, G> constructor) {
        this.constructor = constructor;
    }

    /** Declares a parameter. */
    public <T> Parameter<G, T> add(String name, String label, ValueType<T> type, T defaultValue, String help) {
        return declare(new Parameter<>(name, label, help, type, group -> defaultValue));
    }

    /** Declares a nested group. */
    public <C extends Group<C>> Parameter<G, C> add(String name, String label, Form<C> form, String help) {
        return add(name, label, form, form.defaults(), help);
    }

    /** Declares a parameter that a file must contain. */
    public <T> Parameter<G, T> addRequired(String name, String label, ValueType<T> type, T defaultValue, String help) {
        required.add(name);
        return add(name, label, type, defaultValue, help);
    }

    /** Declares a parameter whose default depends on those declared before it. */
    public <T> Parameter<G, T> addDerived(
            String name, String label, ValueType<T> type, Function<G, T> defaultValue, String help) {
        derived.add(name);
        return declare(new Parameter<>(name, label, help, type, defaultValue));
    }

    public List<Parameter<G, ?>> parameters() {
        return List.copyOf(parameters.values());
    }

    public boolean isRequired(Parameter<G, ?> parameter) {
        return required.contains(parameter.name());
    }

    public boolean isDerived(Parameter<G, ?> parameter) {
        return derived.contains(parameter.name());
    }

    /** Returns a group in which every parameter has its default value. */
    public G defaults() {
        G group = empty(Map.of());
        for (Parameter<G, ?> parameter : parameters.values()) {
            group = reset(group, parameter);
        }
        return group;
    }

    @Override
    public String allowed() {
        return "an object in { }";
    }

    @Override
    public G read(JsonNode node, JsonLocation location) {
        if (!node.isObject()) {
            throw location.error(node, allowed());
        }
        G group = empty(unknownFields(node, location));
        for (Parameter<G, ?> parameter : parameters.values()) {
            group = readField(group, parameter, node.get(parameter.name()), location.field(parameter.name()));
        }
        return group;
    }

    @Override
    public ObjectNode write(G group) {
        ObjectNode node = JSON.objectNode();
        parameters.forEach((name, parameter) -> node.set(name, writeField(group, parameter)));
        group.values().unknown().forEach((name, value) -> node.set(name, value.deepCopy()));
        return node;
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = JSON.objectNode().put("type", "object");
        required.forEach(name -> schema.withArrayProperty("required").add(name));
        ObjectNode properties = schema.putObject("properties");
        G defaults = defaults();
        parameters.forEach((name, parameter) -> {
            ObjectNode property = properties.putObject(name);
            property.put("title", parameter.label()).put("description", parameter.help());
            property.setAll(parameter.type().schema());
            JsonNode defaultValue = writeField(defaults, parameter);
            if (!isRequired(parameter) && !isDerived(parameter) && !defaultValue.isObject()) {
                property.set("default", defaultValue);
            }
        });
        return schema;
    }

    @Override
    public G mapFiles(G group, UnaryOperator<String> change) {
        G mapped = group;
        for (Parameter<G, ?> parameter : parameters.values()) {
            mapped = mapField(mapped, parameter, change);
        }
        return mapped;
    }

    G wrap(GroupValues<G> values) {
        return constructor.apply(values);
    }

    private <T> Parameter<G, T> declare(Parameter<G, T> parameter) {
        parameters.put(parameter.name(), parameter);
        return parameter;
    }

    private G empty(Map<String, JsonNode> unknown) {
        return wrap(new GroupValues<>(this, Map.of(), unknown));
    }

    private <T> G reset(G group, Parameter<G, T> parameter) {
        return group.with(parameter, parameter.defaultValue(group));
    }

    private <T> G mapField(G group, Parameter<G, T> parameter, UnaryOperator<String> change) {
        return group.update(parameter, value -> parameter.type().mapFiles(value, change));
    }

    private <T> G readField(G group, Parameter<G, T> parameter, @Nullable JsonNode field, JsonLocation location) {
        if (field != null) {
            return group.with(parameter, parameter.type().read(field, location));
        }
        if (isRequired(parameter)) {
            throw location.error("nothing", parameter.type().allowed());
        }
        return reset(group, parameter);
    }

    private <T> JsonNode writeField(G group, Parameter<G, T> parameter) {
        return parameter.type().write(group.get(parameter));
    }

    private Map<String, JsonNode> unknownFields(JsonNode node, JsonLocation location) {
        Map<String, JsonNode> unknown = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String name = field.getKey();
            if (parameters.containsKey(name)) {
                continue;
            }
            unknown.put(name, field.getValue());
            // "$schema" and "$comment" are meant for other tools.
            if (!name.startsWith("$")) {
                location.field(name).warn("unknown field, kept as it is. Did you mean \"" + closestName(name) + "\"?");
            }
        }
        return unknown;
    }

    private String closestName(String name) {

        String typed = name.toLowerCase(Locale.ROOT);
        return Collections.min(
                parameters.keySet(),
                Comparator.comparing(known -> EditDistance.between(typed, known.toLowerCase(Locale.ROOT))));
    }
}
