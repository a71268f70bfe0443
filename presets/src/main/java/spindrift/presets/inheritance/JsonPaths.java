package spindrift.presets.inheritance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** Paths to settings, such as {@code ships[0].mass}. The root's is empty. */
public final class JsonPaths {
    private JsonPaths() {}

    public static String field(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }

    public static String entry(String path, int index) {
        return path + "[" + index + "]";
    }

    /** Returns whether a path is another one, or lies inside it. */
    public static boolean isWithin(String inner, String outer) {
        return outer.isEmpty() || inner.equals(outer) || inner.startsWith(outer + ".") || inner.startsWith(outer + "[");
    }

    /** Returns a path in the editor's labels, such as "Ships › Lead › Heading". An unknown field keeps its name. */
    public static String label(Group<?> root, String path) {
        List<String> labels = new ArrayList<>();
        Object value = root;
        for (String step : path.split("[.\\[]", -1)) {
            if (value instanceof List<?> list && step.matches("\\d+]")) {
                Group<?> entry = (Group<?>) list.get(Integer.parseInt(step.replace("]", "")));
                labels.add(String.valueOf(child(entry, NamedLists.NAME, label -> {})));
                value = entry;
            } else if (value instanceof Group<?> group) {
                value = child(group, step, labels::add);
            }
        }
        return String.join(" › ", labels);
    }

    /** Returns a group's value by its name in JSON, and reports its label. */
    private static <G extends Group<G>> Object child(Group<G> group, String name, Consumer<String> onLabel) {
        Optional<Parameter<G, ?>> parameter = group.values().form().parameters().stream()
                .filter(each -> each.name().equals(name))
                .findFirst();
        onLabel.accept(parameter.map(Parameter::label).orElse(name));
        Object value = parameter.<Object>map(group::get).orElse(name);
        return value instanceof Optional<?> optional && optional.isPresent() ? optional.get() : value;
    }
}
