package spindrift.editor.tool;

import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.InlineColorPicker;
import spindrift.editor.control.KeyButton;
import spindrift.editor.control.OverrideMarks;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.RampBar;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.TrackStrip;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.TrackAtPath;
import spindrift.editor.document.TrackBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Decimals;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampForm;
import spindrift.presets.ramp.Stop;
import spindrift.presets.track.KeyableSetting;

/** Creates the controls for one ramp: its strip, its toolbar and the controls of its selected stop. */
final class RampEditor<V> {
    private final ParameterBinding<Ramp<V>> ramp;
    private final RampForm<V> form;
    private final ListSelection<Stop<V>> selection;
    private final String endsHint;

    /** {@code endsHint} is a short hint that says what the ramp's two ends mean. */
    RampEditor(ParameterBinding<Ramp<V>> ramp, String endsHint) {
        this.endsHint = endsHint;
        this.ramp = ramp;
        form = ramp.get().form();
        selection = new ListSelection<>(ParameterBinding.of(ramp, form.stops()));
    }

    /** Returns the labelled ramp bar, with any extra nodes below it. While the ramp is keyed, its keys are beside it. */
    Region strip(ValueBinding<Preset> preset, Playhead playhead, Node... under) {
        Label name = Widgets.label(ramp.label(), "ramp-name");
        Tooltips.install(name, ramp.help());
        RampBar<V> bar = new RampBar<>(ramp, selection);
        VBox.setVgrow(bar, Priority.ALWAYS);
        VBox column = new VBox(bar);
        column.getChildren().addAll(under);
        HBox.setHgrow(column, Priority.ALWAYS);
        HBox strip = new HBox(name, column);
        TrackBinding<?, Ramp<V>> track = ramp.track().orElseThrow();
        strip.getChildren()
                .addAll(
                        keyStrip(preset, track, playhead),
                        new KeyButton(ramp.id(), track, strip),
                        OverrideMarks.button(ramp));
        OverrideMarks.install(strip, ramp);
        strip.setId(ramp.id());
        strip.getStyleClass().add("ramp-strip");
        return strip;
    }

    private static Node keyStrip(ValueBinding<Preset> preset, TrackBinding<?, ?> track, Playhead playhead) {
        String path = track.location().path().getValue();
        Node strip = keyStrip(
                new TrackAtPath<>(
                        preset,
                        path,
                        KeyableSetting.find(preset.get(), path).orElseThrow().trackForm()),
                playhead);
        Widgets.showWhile(strip, track.state().map(state -> state != TrackBinding.State.NOT_KEYED));
        return strip;
    }

    private static <T> Node keyStrip(TrackAtPath<T> track, Playhead playhead) {
        return new TrackStrip<>(track, track.keys(), playhead);
    }

    RampMenu<V> menu(RampSwatches swatches, FileTaskQueue fileTasks) {
        return new RampMenu<>(ramp, swatches, fileTasks);
    }

    /** Returns the selected stop's colour, if this is a colour ramp. */
    Optional<ParameterBinding<Rgb>> color() {
        return ParameterRows.colorOf(ParameterBinding.of(selection, form.value()));
    }

    Region tools(Node menu) {
        // The menu comes first, so that it stays in one place for all ramps.
        HBox tools = Widgets.bar(menu, ParameterRows.chooser(ParameterBinding.of(ramp, form.blend())));
        form.space()
                .ifPresent(space -> tools.getChildren().add(ParameterRows.chooser(ParameterBinding.of(ramp, space))));
        Label help = Widgets.label(endsHint, "hint");
        Tooltips.install(help, ramp.help());
        tools.getChildren()
                .addAll(
                        rampButton("Reverse", Feather.REPEAT, "mirror the ramp", Ramp::reversed),
                        rampButton("Distribute", Feather.COLUMNS, "space the stops evenly", Ramp::distributed),
                        rampButton(
                                "Reset",
                                Feather.ROTATE_CCW,
                                "go back to the default ramp",
                                unused -> ramp.defaultValue().getValue()),
                        Widgets.spacer(),
                        help);
        return tools;
    }

    Region stopDetails(Optional<Node> besidePicker) {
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
        VBox details = Widgets.column("details", Widgets.bar(add, Widgets.spacer(), remove));
        details.setId(ramp.id() + "-stop");
        details.getChildren().addAll(ParameterRows.of(ParameterBinding.of(selection, form.at()), false));

        ParameterBinding<V> value = ParameterBinding.of(selection, form.value());
        ParameterRows.colorOf(value)
                .ifPresentOrElse(
                        color -> {
                            InlineColorPicker chooser = new InlineColorPicker(color);
                            HBox.setHgrow(chooser, Priority.ALWAYS);
                            Tooltips.install(chooser, value.help());
                            HBox beside = Widgets.bar(chooser);
                            besidePicker.ifPresent(node -> beside.getChildren().add(0, node));
                            beside.getStyleClass().add("picker-bar");
                            VBox.setVgrow(beside, Priority.ALWAYS);
                            details.getChildren().add(beside);
                        },
                        () -> details.getChildren().addAll(ParameterRows.of(value, false)));
        return details;
    }

    private Button rampButton(String verb, Feather icon, String help, UnaryOperator<Ramp<V>> change) {
        String id = ramp.id() + "-" + verb.toLowerCase(Locale.ROOT);
        return Widgets.button(
                id,
                icon,
                "",
                verb + ": " + help,
                () -> ramp.apply(ramp.stepName(verb) + " ramp", change.apply(ramp.get())));
    }

    private void addStop() {
        double position = Decimals.round(ramp.get().widestGap().lerp(0.5), 3);
        selection.add("Add stop", form.stop(position, ramp.get().at(position)));
    }
}
