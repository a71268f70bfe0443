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
import spindrift.editor.control.InlineColorPicker;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.RampBar;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Decimals;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampForm;
import spindrift.presets.ramp.Stop;

/** One ramp's pieces: its strip, its tools, and the controls of its selected stop. */
final class RampEditor<V> {
    private final ParameterBinding<Ramp<V>> ramp;
    private final RampForm<V> form;
    private final ListSelection<Stop<V>> selection;
    private final String ends;

    /** Takes a few words on what the ramp's two ends stand for. */
    RampEditor(ParameterBinding<Ramp<V>> ramp, String ends) {
        this.ends = ends;
        this.ramp = ramp;
        form = ramp.get().form();
        selection = new ListSelection<>(ParameterBinding.of(ramp, form.stops()));
    }

    /** The ramp with its name, and with whatever is to show under it. */
    Region strip(Node... under) {
        Label name = Widgets.label(ramp.label(), "ramp-name");
        name.setTooltip(Widgets.tooltip(ramp.help()));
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

    RampMenu<V> menu(RampSwatches swatches, FileTaskQueue disk) {
        return new RampMenu<>(ramp, swatches, disk);
    }

    /** That of the selected stop, if it holds one. */
    Optional<ParameterBinding<Rgb>> color() {
        return ParameterRows.colorOf(ParameterBinding.of(selection, form.value()));
    }

    Region tools(Node menu) {
        HBox tools = Widgets.bar(ParameterRows.chooser(ParameterBinding.of(ramp, form.blend())));
        form.space()
                .ifPresent(space -> tools.getChildren().add(ParameterRows.chooser(ParameterBinding.of(ramp, space))));
        Label help = Widgets.label(ends, "hint");
        help.setTooltip(Widgets.tooltip(ramp.help()));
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
                        Widgets.spring(),
                        help);
        return tools;
    }

    Region stopDetails() {
        Button remove = Widgets.button(
                ramp.id() + "-remove",
                Feather.TRASH_2,
                "",
                "Remove the selected stop (Delete)",
                () -> selection.remove("Remove stop"));
        remove.disableProperty().bind(selection.cannotRemove());
        Button add = Widgets.button(
                ramp.id() + "-add",
                Feather.PLUS,
                "Add a stop",
                "Add a stop in the widest gap, or double-click the ramp",
                this::addStop);
        VBox details = Widgets.column("details", Widgets.bar(add, Widgets.spring(), remove));
        details.setId(ramp.id() + "-stop");
        details.getChildren().addAll(ParameterRows.of(ParameterBinding.of(selection, form.at()), false));

        ParameterBinding<V> value = ParameterBinding.of(selection, form.value());
        ParameterRows.colorOf(value)
                .ifPresentOrElse(
                        color -> {
                            InlineColorPicker chooser = new InlineColorPicker(color);
                            VBox.setVgrow(chooser, Priority.ALWAYS);
                            Tooltip.install(chooser, Widgets.tooltip(value.help()));
                            details.getChildren().add(chooser);
                        },
                        () -> details.getChildren().addAll(ParameterRows.of(value, false)));
        return details;
    }

    private Button whole(String verb, Feather icon, String help, UnaryOperator<Ramp<V>> change) {
        String id = ramp.id() + "-" + verb.toLowerCase(Locale.ROOT);
        return Widgets.button(
                id, icon, verb, help, () -> ramp.apply(ramp.stepName(verb) + " ramp", change.apply(ramp.get())));
    }

    private void addStop() {
        double position = Decimals.round(ramp.get().widestGap().lerp(0.5), 3);
        selection.add("Add stop", form.stop(position, ramp.get().at(position)));
    }
}
