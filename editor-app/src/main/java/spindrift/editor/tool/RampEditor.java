package spindrift.editor.tool;

import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.ColorChooser;
import spindrift.editor.control.Parts;
import spindrift.editor.control.RampBar;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Selection;
import spindrift.editor.storage.Disk;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Decimals;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampForm;
import spindrift.presets.ramp.Stop;

/** One ramp's pieces: its strip, its tools, and the controls of its selected stop. */
final class RampEditor<V> {
    private final Field<Ramp<V>> ramp;
    private final RampForm<V> form;
    private final Selection<Stop<V>> selection;
    private final String ends;

    /** Takes a few words on what the ramp's two ends stand for. */
    RampEditor(Field<Ramp<V>> ramp, String ends) {
        this.ends = ends;
        this.ramp = ramp;
        form = ramp.get().form();
        selection = new Selection<>(Field.of(ramp, form.stops()));
    }

    /** The ramp with its name, and with whatever is to show under it. */
    Region strip(Node... under) {
        Label name = Parts.label(ramp.label(), "ramp-name");
        name.setTooltip(Parts.tooltip(ramp.help()));
        RampBar<V> bar = new RampBar<>(ramp, selection);
        VBox.setVgrow(bar, Priority.ALWAYS);
        VBox column = new VBox(bar);
        column.getChildren().addAll(under);
        HBox.setHgrow(column, Priority.ALWAYS);
        HBox strip = new HBox(name, column);
        strip.setId(ramp.id());
        strip.getStyleClass().add("ramp-strip");
        return strip;
    }

    RampMenu<V> menu(Swatches swatches, Disk disk) {
        return new RampMenu<>(ramp, swatches, disk);
    }

    /** That of the selected stop, if it holds one. */
    Optional<Field<Rgb>> color() {
        return Rows.colorOf(Field.of(selection, form.value()));
    }

    Region tools(Node menu) {
        HBox tools = Parts.bar(Rows.chooser(Field.of(ramp, form.blend())));
        form.space().ifPresent(space -> tools.getChildren().add(Rows.chooser(Field.of(ramp, space))));
        Label help = Parts.label(ends, "hint");
        help.setTooltip(Parts.tooltip(ramp.help()));
        tools.getChildren()
                .addAll(
                        whole("Reverse", Feather.REPEAT, "Mirror the ramp end for end", Ramp::reversed),
                        whole("Distribute", Feather.COLUMNS, "Space the stops evenly", Ramp::distributed),
                        whole(
                                "Reset",
                                Feather.ROTATE_CCW,
                                "Back to the default ramp",
                                unused -> ramp.initial().getValue()),
                        menu,
                        Parts.spring(),
                        help);
        return tools;
    }

    Region stopDetails() {
        Button remove = Parts.button(
                ramp.id() + "-remove",
                Feather.TRASH_2,
                "",
                "Remove the selected stop (Delete)",
                () -> selection.remove("Remove stop"));
        remove.disableProperty().bind(selection.cannotRemove());
        Button add = Parts.button(
                ramp.id() + "-add",
                Feather.PLUS,
                "Add a stop",
                "Add a stop in the widest gap, or double-click the ramp",
                this::addStop);
        VBox details = Parts.column("details", Parts.bar(add, Parts.spring(), remove));
        details.setId(ramp.id() + "-stop");
        details.getChildren().addAll(Rows.of(Field.of(selection, form.at()), false));

        Field<V> value = Field.of(selection, form.value());
        Rows.colorOf(value)
                .ifPresentOrElse(
                        color -> {
                            ColorChooser chooser = new ColorChooser(color);
                            VBox.setVgrow(chooser, Priority.ALWAYS);
                            Tooltip.install(chooser, Parts.tooltip(value.help()));
                            details.getChildren().add(chooser);
                        },
                        () -> details.getChildren().addAll(Rows.of(value, false)));
        return details;
    }

    private Button whole(String verb, Feather icon, String help, UnaryOperator<Ramp<V>> change) {
        String id = ramp.id() + "-" + verb.toLowerCase(Locale.ROOT);
        return Parts.button(
                id, icon, verb, help, () -> ramp.apply(ramp.stepName(verb) + " ramp", change.apply(ramp.get())));
    }

    private void addStop() {
        double position = Decimals.round(ramp.get().widestGap().at(0.5), 3);
        selection.add("Add stop", form.stop(position, ramp.get().at(position)));
    }
}
