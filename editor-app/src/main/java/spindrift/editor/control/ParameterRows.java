package spindrift.editor.control;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.ColorType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.FileListType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Group;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.form.ValueType;

/** Creates a labelled control for a parameter from its declaration. */
public final class ParameterRows {
    private static final int ROLLED_SEEDS = 10_000;

    private ParameterRows() {}

    /** Returns the rows for a group's simple parameters. Nested groups and lists have their own editors. */
    public static <G extends Group<G>> VBox of(ValueBinding<G> group) {
        VBox rows = Widgets.column("rows");
        for (Parameter<G, ?> parameter : group.get().values().form().parameters()) {
            rows.getChildren()
                    .addAll(of(
                            ParameterBinding.of(group, parameter),
                            !group.get().values().form().isRequired(parameter)));
        }
        return rows;
    }

    /** Returns the rows for one parameter: usually one, two for a pair, and none for a group or a list. */
    public static List<Node> of(ParameterBinding<?> binding, boolean resettable) {
        ValueType<?> type = binding.type();
        if (type instanceof Quantity quantity) {
            return List.of(
                    quantity.isSeed()
                            ? seed(binding.as(quantity), resettable)
                            : number(binding.as(quantity), resettable));
        }
        if (type instanceof PairType pair) {
            return pair(binding.as(pair), pair, resettable);
        }
        if (type instanceof EnumType<?> choice) {
            return List.of(row(binding, resettable, stretched(chooser(binding, choice))));
        }
        if (type instanceof TextType text) {
            return List.of(row(
                    binding, false, stretched(new ValidatedTextField<>(binding.as(text), name -> name, Optional::of))));
        }
        if (type instanceof FilePathType file) {
            return List.of(row(binding, resettable, stretched(new FileButton(binding.as(file), file))));
        }
        if (type instanceof PresetReferenceType reference) {
            return List.of(row(binding, resettable, stretched(PresetReferenceButton.of(binding.as(reference)))));
        }
        if (type instanceof FileListType files) {
            return List.of(new FileListControl(binding.as(files), files));
        }
        if (type instanceof BooleanType booleanType) {
            return List.of(checkBox(binding.as(booleanType)));
        }
        return type instanceof ColorType color ? color(binding.as(color), resettable) : List.of();
    }

    /** Returns a label and a number field above a slider, for a narrow column. */
    public static Node stacked(String label, ParameterBinding<Double> binding) {
        VBox controls = new VBox(
                Widgets.bar(new Label(label), Widgets.spacer(), new NumberField(binding)), new ValueSlider(binding));
        controls.setId(binding.id());
        return controls;
    }

    /** Returns the binding as a colour binding, if it is one. */
    public static Optional<ParameterBinding<Rgb>> colorOf(ParameterBinding<?> binding) {
        return binding.type() instanceof ColorType color ? Optional.of(binding.as(color)) : Optional.empty();
    }

    /** Returns a drop-down list with no label, for a toolbar. */
    public static <E extends Enum<E>> ChoiceBox<E> chooser(ParameterBinding<E> binding) {
        return chooser(binding, (EnumType<E>) binding.type());
    }

    private static <E extends Enum<E>> ChoiceBox<E> chooser(ParameterBinding<?> untyped, EnumType<E> choice) {
        ParameterBinding<E> binding = untyped.as(choice);
        ChoiceBox<E> box = Widgets.chooser(
                choice.options(), binding.value(), picked -> binding.apply(binding.stepName("Change"), picked));
        box.setId(binding.id() + "-choice");
        Tooltips.install(box, binding.help());
        return box;
    }

    private static Node checkBox(ParameterBinding<Boolean> binding) {
        CheckBox box = Widgets.checkBox(
                binding.label(),
                binding.value(),
                on -> binding.apply(binding.stepName(on ? "Switch on" : "Switch off"), on));
        box.setId(binding.id());
        Tooltips.install(box, binding.help());
        OverrideMarks.install(box, binding);
        return box;
    }

    private static Node number(ParameterBinding<Double> binding, boolean resettable) {
        return row(binding, resettable, stretched(new ValueSlider(binding)), new NumberField(binding));
    }

    /** Seeds have no order, so they get a dice instead of a slider. */
    private static Node seed(ParameterBinding<Double> binding, boolean resettable) {
        Button dice = Widgets.button(
                binding.id() + "-dice",
                Feather.SHUFFLE,
                "Roll",
                "Choose another seed at random",
                () -> binding.apply(
                        binding.stepName("Roll"),
                        (binding.get() + ThreadLocalRandom.current().nextInt(1, ROLLED_SEEDS)) % ROLLED_SEEDS));
        Region pips = Widgets.region("dice");
        dice.setGraphic(pips);
        return row(binding, resettable, dice, Widgets.spacer(), new NumberField(binding));
    }

    private static List<Node> pair(ParameterBinding<Pair> binding, PairType type, boolean resettable) {
        ParameterBinding<Double> first =
                binding.part(type.firstLabel(), type.quantity(), Pair::first, (pair, x) -> new Pair(x, pair.second()));
        ParameterBinding<Double> second =
                binding.part(type.secondLabel(), type.quantity(), Pair::second, (pair, y) -> new Pair(pair.first(), y));
        return List.of(number(first, resettable), number(second, resettable));
    }

    private static List<Node> color(ParameterBinding<Rgb> binding, boolean resettable) {
        Region swatch = Widgets.region("swatch");
        binding.watch(color -> swatch.setBackground(Background.fill(Widgets.color(color))));
        ToggleButton opener = new ToggleButton("", swatch);
        opener.textProperty().bind(binding.value().map(Rgb::hex));
        opener.getStyleClass().add("color-opener");
        opener.setFocusTraversable(false);
        InlineColorPicker chooser = new InlineColorPicker(binding);
        Widgets.showWhile(chooser, opener.selectedProperty());
        return List.of(row(binding, resettable, stretched(opener)), chooser);
    }

    private static <T> Node row(ParameterBinding<T> binding, boolean resettable, Node... controls) {
        Label label = Widgets.label(binding.label(), "row-label");
        Tooltips.install(label, binding.help());
        Button reset = Widgets.button(
                binding.id() + "-reset",
                Feather.ROTATE_CCW,
                "",
                "Reset to the default",
                () -> binding.apply(
                        binding.stepName("Reset"), binding.defaultValue().getValue()));
        reset.getStyleClass().add("reset");
        Button override = OverrideMarks.button(binding);
        reset.visibleProperty()
                .bind(ComputedValue.of(in -> resettable
                        && !in.get(override.visibleProperty())
                        && !in.get(binding.value()).equals(in.get(binding.defaultValue()))));

        HBox row = new HBox(label);
        row.getChildren().addAll(controls);
        binding.track().ifPresent(track -> row.getChildren().add(new KeyButton(binding.id(), track, row)));
        row.getChildren().add(new StackPane(reset, override));
        OverrideMarks.install(row, binding);
        row.getStyleClass().add("row");
        row.setId(binding.id());
        return row;
    }

    private static Region stretched(Region control) {
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }
}
