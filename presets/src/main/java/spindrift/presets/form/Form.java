package spindrift.presets.form;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private final Map<Parameter<G, ?>, TrackForm<?>> trackForms = new HashMap<>();
    private final Keying keying;

    private enum Keying {
        NONE,
        EACH_SETTING,
        AS_ONE_VALUE
    }

    public Form(Function<GroupValues<G>, G> constructor) {
        this(constructor, Keying.NONE);
    }

    private Form(Function<GroupValues<G>, G> constructor, Keying keying) {
        this.constructor = constructor;
        this.keying = keying;
    }

    /** Returns a form whose numbers, colours and ramps can each be keyed by force, unless they are required. */
    public static <G extends Group<G>> Form<G> withKeyableSettings(Function<GroupValues<G>, G> constructor) {
        return new Form<>(constructor, Keying.EACH_SETTING);
    }

    /** Returns the form of a group that is keyed as a whole, as a ramp is. */
    public static <G extends Group<G>> Form<G> ofKeyableValue(Function<GroupValues<G>, G> constructor) {
        return new Form<>(constructor, Keying.AS_ONE_VALUE);
    }

    /** Declares a parameter. */
    public <T> Parameter<G, T> add(String name, String label, ValueType<T> type, T defaultValue, String help) {
        Parameter<G, T> parameter = declare(new Parameter<>(name, label, help, type, group -> defaultValue));
        if (hasKeyableSettings() && type.canBeKeyed() && !isRequired(parameter)) {
            trackForms.put(parameter, new TrackForm<>(parameter, defaultValue));
        }
        return parameter;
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

    public boolean hasKeyableSettings() {
        return keying == Keying.EACH_SETTING;
    }

    public boolean isKeyable(Parameter<G, ?> parameter) {
        return trackForms.containsKey(parameter);
    }

    /** Returns the form of a keyable parameter's track. */
    @SuppressWarnings("unchecked") // add() stores only a TrackForm<T> under a Parameter<G, T>.
    public <T> TrackForm<T> trackForm(Parameter<G, T> parameter) {
        return (TrackForm<T>) Objects.requireNonNull(trackForms.get(parameter), () -> parameter + " cannot be keyed");
    }

    @Override
    public boolean canBeKeyed() {
        return keying == Keying.AS_ONE_VALUE;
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
        for (Parameter<G, ?> parameter : parameters.values()) {
            // A track takes the plain value's place, and is written apart from its group.
            if (group.track(parameter).isEmpty()) {
                node.set(parameter.name(), writeField(group, parameter));
            }
        }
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
            if (isKeyable(parameter)) {
                property.put("x-keyable", true);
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
        return wrap(new GroupValues<>(this, Map.of(), Map.of(), unknown));
    }

    private <T> G reset(G group, Parameter<G, T> parameter) {
        return group.with(parameter, parameter.defaultValue(group));
    }

    private <T> G mapField(G group, Parameter<G, T> parameter, UnaryOperator<String> change) {
        return isKeyable(parameter)
                ? group
                : group.update(parameter, value -> parameter.type().mapFiles(value, change));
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

    /** Returns the fields of an object that are not parameters, and warns about each. */
    public Map<String, JsonNode> unknownFields(JsonNode node, JsonLocation location) {
        Map<String, JsonNode> unknown = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String name = field.getKey();
            if (parameters.containsKey(name)) {
                continue;
            }
            unknown.put(name, field.getValue());
            // "$schema" and "$comment" are meant for other tools.
            if (!name.startsWith("$")) {
                location.field(name)
                        .warn("unknown field, kept as it is. Did you mean \""
                                + EditDistance.nearest(name, parameters.keySet()) + "\"?");
            }
        }
        return unknown;
    }
}
