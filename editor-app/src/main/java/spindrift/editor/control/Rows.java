package spindrift.editor.control;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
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
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Choice;
import spindrift.presets.form.FileList;
import spindrift.presets.form.FileReference;
import spindrift.presets.form.Group;
import spindrift.presets.form.HexColor;
import spindrift.presets.form.Kind;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairOf;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Switch;
import spindrift.presets.form.Text;

/** Makes the labelled control for a parameter from its declaration. */
public final class Rows {
    private Rows() {}

    /** The rows of a group's plain settings. Groups and lists inside it are left to their own editors. */
    public static <G extends Group<G>> VBox of(Link<G> group) {
        VBox rows = Parts.column("rows");
        for (Parameter<G, ?> parameter : group.get().values().form().parameters()) {
            rows.getChildren()
                    .addAll(of(
                            Field.of(group, parameter),
                            !group.get().values().form().requires(parameter)));
        }
        return rows;
    }

    /** The rows of one setting: mostly one, two for a pair, and none for a group or a list. */
    public static List<Node> of(Field<?> field, boolean resettable) {
        Kind<?> kind = field.kind();
        if (kind instanceof Quantity quantity) {
            return List.of(number(field.as(quantity), resettable));
        }
        if (kind instanceof PairOf pair) {
            return pair(field.as(pair), pair, resettable);
        }
        if (kind instanceof Choice<?> choice) {
            return List.of(row(field, resettable, stretched(chooser(field, choice))));
        }
        if (kind instanceof Text text) {
            return List.of(row(field, false, stretched(new TextEntry<>(field.as(text), name -> name, Optional::of))));
        }
        if (kind instanceof FileReference file) {
            return List.of(row(field, resettable, stretched(new FileButton(field.as(file), file))));
        }
        if (kind instanceof FileList files) {
            return List.of(new FilePool(field.as(files), files));
        }
        if (kind instanceof Switch onOrOff) {
            return List.of(tick(field.as(onOrOff)));
        }
        return kind instanceof HexColor color ? color(field.as(color), resettable) : List.of();
    }

    /** The field as a colour, if it is one. */
    public static Optional<Field<Rgb>> colorOf(Field<?> field) {
        return field.kind() instanceof HexColor color ? Optional.of(field.as(color)) : Optional.empty();
    }

    /** A bare drop-down list, for a toolbar. */
    public static <E extends Enum<E>> ChoiceBox<E> chooser(Field<E> field) {
        return chooser(field, (Choice<E>) field.kind());
    }

    private static <E extends Enum<E>> ChoiceBox<E> chooser(Field<?> untyped, Choice<E> choice) {
        Field<E> field = untyped.as(choice);
        ChoiceBox<E> box =
                Parts.chooser(choice.options(), field.value(), picked -> field.apply(field.stepName("Change"), picked));
        box.setId(field.id() + "-choice");
        box.setTooltip(Parts.tooltip(field.help()));
        return box;
    }

    private static Node tick(Field<Boolean> field) {
        CheckBox box = Parts.checkBox(
                field.label(), field.value(), on -> field.apply(field.stepName(on ? "Switch on" : "Switch off"), on));
        box.setId(field.id());
        box.setTooltip(Parts.tooltip(field.help()));
        return box;
    }

    private static Node number(Field<Double> field, boolean resettable) {
        return row(field, resettable, stretched(new Track(field)), new NumberField(field));
    }

    private static List<Node> pair(Field<Pair> field, PairOf kind, boolean resettable) {
        Field<Double> first =
                field.part(kind.firstLabel(), kind.each(), Pair::first, (pair, x) -> new Pair(x, pair.second()));
        Field<Double> second =
                field.part(kind.secondLabel(), kind.each(), Pair::second, (pair, y) -> new Pair(pair.first(), y));
        return List.of(number(first, resettable), number(second, resettable));
    }

    private static List<Node> color(Field<Rgb> field, boolean resettable) {
        Region swatch = Parts.region("swatch");
        field.watch(color -> swatch.setBackground(Background.fill(Parts.color(color))));
        ToggleButton opener = new ToggleButton("", swatch);
        opener.textProperty().bind(field.value().map(Rgb::hex));
        opener.getStyleClass().add("color-opener");
        opener.setFocusTraversable(false);
        ColorChooser chooser = new ColorChooser(field);
        Parts.showWhile(chooser, opener.selectedProperty());
        return List.of(row(field, resettable, stretched(opener)), chooser);
    }

    private static <T> Node row(Field<T> field, boolean resettable, Node... controls) {
        Label label = Parts.label(field.label(), "row-label");
        label.setTooltip(Parts.tooltip(field.help()));
        Button reset = Parts.button(
                field.id() + "-reset",
                Feather.ROTATE_CCW,
                "",
                "Back to the default",
                () -> field.apply(field.stepName("Reset"), field.initial().getValue()));
        reset.getStyleClass().add("reset");
        reset.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> resettable && !field.get().equals(field.initial().getValue()),
                        field.value(),
                        field.initial()));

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
