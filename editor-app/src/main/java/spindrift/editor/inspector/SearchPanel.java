package spindrift.editor.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.coast.SettledPiecesType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.simulation.cache.Memoized;

/**
 * Shows the controls of the settings whose label or help matches a search. A keyframed setting is a button that opens
 * its curve.
 */
final class SearchPanel extends VBox {
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Parameter<?, ?>, ListSelection<?>> selections;
    private final Consumer<String> showTool;

    /** A searchable setting. Its controls are created when it is first found. */
    private record Entry(String section, String label, String help, Supplier<List<Node>> controls) {}

    /**
     * {@code selections} are for the lists that the inspector edits. {@code showTool} opens any other list by its
     * binding's id.
     */
    SearchPanel(
            ValueBinding<Preset> preset, Map<Parameter<?, ?>, ListSelection<?>> selections, Consumer<String> showTool) {
        this.selections = selections;
        this.showTool = showTool;
        setId("found");
        getStyleClass().add("page");
        collect(preset, "", new SimpleBooleanProperty(false));
    }

    /** Shows the results, with matches in a label before matches in the help. */
    void show(String search) {
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(search.toLowerCase(Locale.ROOT))
                .toList();
        Predicate<String> matches = text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        List<Entry> found = Stream.concat(
                        entries.stream().filter(entry -> matches.test(entry.section + " " + entry.label)),
                        entries.stream().filter(entry -> matches.test(entry.label + " " + entry.help)))
                .distinct()
                .limit(30)
                .toList();
        getChildren().clear();
        String section = "";
        for (Entry entry : found) {
            if (!entry.section.equals(section)) {
                section = entry.section;
                getChildren().add(Widgets.label(section, "heading"));
            }
            getChildren().addAll(entry.controls.get());
        }
        if (found.isEmpty()) {
            getChildren().add(Widgets.label("No matching settings.", "hint"));
        }
    }

    private <G extends Group<G>> void collect(ValueBinding<G> group, String section, ObservableValue<Boolean> absent) {
        for (Parameter<G, ?> parameter : group.get().values().form().parameters()) {
            ParameterBinding<?> binding = ParameterBinding.of(group, parameter);
            String inner = section.isEmpty() ? parameter.label() : section + " › " + parameter.label();
            if (binding.type() instanceof Form<?> form) {
                collectGroup(binding, form, inner, absent);
            } else if (binding.type() instanceof OptionalType<?> optionalType) {
                collectOptional(binding, optionalType, inner);
            } else if (selections.containsKey(parameter)) {
                collectSelected(Objects.requireNonNull(selections.get(parameter)), inner + " (selected)");
            } else if (binding.type() instanceof ListType<?> list) {
                list.form()
                        .parameters()
                        .forEach(each ->
                                entries.add(new Entry(inner, each.label(), each.help(), () -> link(each, binding))));
            } else if (!(binding.type() instanceof SettledPiecesType)) {
                String heading = section.isEmpty() ? "Preset" : section;
                entries.add(new Entry(
                        heading, binding.label(), binding.help(), Memoized.once(() -> controls(binding, absent))));
            }
        }
    }

    private List<Node> link(Parameter<?, ?> column, ParameterBinding<?> list) {
        return List.of(Widgets.button(
                "", Feather.TRENDING_UP, column.label(), column.help(), () -> showTool.accept(list.id())));
    }

    private static List<Node> controls(ParameterBinding<?> binding, ObservableValue<Boolean> absent) {
        VBox rows = new VBox(ParameterRows.of(binding, true).toArray(Node[]::new));
        rows.disableProperty().bind(absent);
        return List.of(rows);
    }

    private <G extends Group<G>> void collectGroup(
            ParameterBinding<?> binding, Form<G> form, String section, ObservableValue<Boolean> absent) {
        collect(binding.as(form), section, absent);
    }

    private <G extends Group<G>> void collectOptional(
            ParameterBinding<?> binding, OptionalType<G> optionalType, String section) {
        ParameterBinding<Optional<G>> optional = binding.as(optionalType);
        collect(
                ParameterBinding.ofOptional(optional, "found", optionalType.form()),
                section,
                optional.value().map(Optional::isEmpty));
    }

    private <E extends Group<E>> void collectSelected(ListSelection<E> selection, String section) {
        collect(selection, section, selection.cannotRemove());
    }
}
