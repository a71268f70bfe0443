package spindrift.editor.control;

import java.util.List;
import java.util.Optional;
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
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.form.ValueType;

/** Makes the labelled control for a parameter from its declaration. */
public final class ParameterRows {
    private ParameterRows() {}

    /** The rows of a group's plain settings. Groups and lists inside it are left to their own editors. */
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

    /** The rows of one setting: mostly one, two for a pair, and none for a group or a list. */
    public static List<Node> of(ParameterBinding<?> field, boolean resettable) {
        ValueType<?> kind = field.kind();
        if (kind instanceof Quantity quantity) {
            return List.of(number(field.as(quantity), resettable));
        }
        if (kind instanceof PairType pair) {
            return pair(field.as(pair), pair, resettable);
        }
        if (kind instanceof EnumType<?> choice) {
            return List.of(row(field, resettable, stretched(chooser(field, choice))));
        }
        if (kind instanceof TextType text) {
            return List.of(
                    row(field, false, stretched(new ValidatedTextField<>(field.as(text), name -> name, Optional::of))));
        }
        if (kind instanceof FilePathType file) {
            return List.of(row(field, resettable, stretched(new FileButton(field.as(file), file))));
        }
        if (kind instanceof FileListType files) {
            return List.of(new FileListControl(field.as(files), files));
        }
        if (kind instanceof BooleanType onOrOff) {
            return List.of(tick(field.as(onOrOff)));
        }
        return kind instanceof ColorType color ? color(field.as(color), resettable) : List.of();
    }

    /** The field as a colour, if it is one. */
    public static Optional<ParameterBinding<Rgb>> colorOf(ParameterBinding<?> field) {
        return field.kind() instanceof ColorType color ? Optional.of(field.as(color)) : Optional.empty();
    }

    /** A bare drop-down list, for a toolbar. */
    public static <E extends Enum<E>> ChoiceBox<E> chooser(ParameterBinding<E> field) {
        return chooser(field, (EnumType<E>) field.kind());
    }

    private static <E extends Enum<E>> ChoiceBox<E> chooser(ParameterBinding<?> untyped, EnumType<E> choice) {
        ParameterBinding<E> field = untyped.as(choice);
        ChoiceBox<E> box = Widgets.chooser(
                choice.options(), field.value(), picked -> field.apply(field.stepName("Change"), picked));
        box.setId(field.id() + "-choice");
        box.setTooltip(Widgets.tooltip(field.help()));
        return box;
    }

    private static Node tick(ParameterBinding<Boolean> field) {
        CheckBox box = Widgets.checkBox(
                field.label(), field.value(), on -> field.apply(field.stepName(on ? "Switch on" : "Switch off"), on));
        box.setId(field.id());
        box.setTooltip(Widgets.tooltip(field.help()));
        return box;
    }

    private static Node number(ParameterBinding<Double> field, boolean resettable) {
        return row(field, resettable, stretched(new ValueSlider(field)), new NumberField(field));
    }

    private static List<Node> pair(ParameterBinding<Pair> field, PairType kind, boolean resettable) {
        ParameterBinding<Double> first =
                field.part(kind.firstLabel(), kind.quantity(), Pair::first, (pair, x) -> new Pair(x, pair.second()));
        ParameterBinding<Double> second =
                field.part(kind.secondLabel(), kind.quantity(), Pair::second, (pair, y) -> new Pair(pair.first(), y));
        return List.of(number(first, resettable), number(second, resettable));
    }

    private static List<Node> color(ParameterBinding<Rgb> field, boolean resettable) {
        Region swatch = Widgets.region("swatch");
        field.watch(color -> swatch.setBackground(Background.fill(Widgets.color(color))));
        ToggleButton opener = new ToggleButton("", swatch);
        opener.textProperty().bind(field.value().map(Rgb::hex));
        opener.getStyleClass().add("color-opener");
        opener.setFocusTraversable(false);
        InlineColorPicker chooser = new InlineColorPicker(field);
        Widgets.showWhile(chooser, opener.selectedProperty());
        return List.of(row(field, resettable, stretched(opener)), chooser);
    }

    private static <T> Node row(ParameterBinding<T> field, boolean resettable, Node... controls) {
        Label label = Widgets.label(field.label(), "row-label");
        label.setTooltip(Widgets.tooltip(field.help()));
        Button reset = Widgets.button(
                field.id() + "-reset",
                Feather.ROTATE_CCW,
                "",
                "Back to the default",
                () -> field.apply(field.stepName("Reset"), field.initial().getValue()));
        reset.getStyleClass().add("reset");
        reset.visibleProperty()
                .bind(ComputedValue.of(
                        in -> resettable && !in.get(field.value()).equals(in.get(field.initial()))));

        HBox row = new HBox(label);
        row.getChildren().addAll(controls);
        row.getChildren().add(reset);
        row.getStyleClass().add("row");
        row.setId(field.id());
        return row;
    }

    private static Region stretched(Region control) {
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }
}
