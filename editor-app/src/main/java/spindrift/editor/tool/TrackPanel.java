package spindrift.editor.tool;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.CurveGraph;
import spindrift.editor.control.InlineColorPicker;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.TrackStrip;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.KeyList;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.TrackAtPath;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackForm;
import spindrift.presets.form.TrackKey;
import spindrift.presets.track.KeyableSetting;
import spindrift.presets.track.TrackInterpolation;

/** Edits the keys of one keyed setting: as a curve for a number, and as strips for a colour or a ramp. */
final class TrackPanel<T> extends BorderPane implements PresetClipboard.Target {
    private final KeyList<TrackKey<T>> keys;
    private final FileTaskQueue fileTasks;

    /** {@code editRamp} opens the tool for a ramp, given its name in JSON. */
    TrackPanel(
            ValueBinding<Preset> preset,
            KeyableSetting<Preset, ?, T> setting,
            Playhead playhead,
            FileTaskQueue fileTasks,
            Consumer<String> editRamp) {
        this.fileTasks = fileTasks;
        TrackForm<T> form = setting.trackForm();
        TrackAtPath<T> track = new TrackAtPath<>(preset, setting.path(), form);
        keys = track.keys();
        setId("track");
        getStyleClass().add("tool-panel");

        Button clear = Widgets.button(
                "clear-keys",
                Feather.X,
                "Clear keys",
                "Remove every key, and keep the current value",
                () -> KeyableSetting.find(preset.get(), setting.path())
                        .ifPresent(now -> preset.apply("Clear keys", now.withoutTrack())));
        HBox tools = Widgets.bar(Widgets.label(setting.label(), "channel-title"), Widgets.spacer(), clear);
        KeyDetails<TrackKey<T>> details = new KeyDetails<>(keys, playhead);
        details.with(ParameterRows.of(ParameterBinding.of(keys.selection(), form.force()), false)
                .toArray(Node[]::new));
        ParameterBinding<T> value = ParameterBinding.of(keys.selection(), form.value());
        Region editor;
        if (form.value().type() instanceof Quantity quantity) {
            CurveGraph<TrackKey<T>> graph = new CurveGraph<>(
                    keys,
                    new SimpleObjectProperty<>(form.value().as(quantity)),
                    in -> curveOf(in.get(track.value())),
                    Optional.of(playhead));
            tools.getChildren().add(graph.zoomToFitButton());
            details.with(ParameterRows.of(value, false).toArray(Node[]::new));
            editor = graph;
        } else {
            editor = new TrackStrip<>(track, keys, playhead);
            details.with(ParameterRows.colorOf(value)
                    .<Node>map(InlineColorPicker::new)
                    .orElseGet(() -> editRampButton(
                            playhead, () -> editRamp.accept(setting.parameter().name()))));
        }
        VBox.setVgrow(editor, Priority.ALWAYS);
        setCenter(Widgets.column("main", tools, editor));
        setRight(details);
    }

    private static DoubleUnaryOperator curveOf(Track<?> numbers) {
        return force -> (Double) new TrackInterpolation(force).sample(numbers);
    }

    private Node editRampButton(Playhead playhead, Runnable openRamp) {
        return Widgets.button(
                "edit-ramp",
                Feather.SLIDERS,
                "Edit this key's ramp",
                "Go to the selected key, and open the Ramps tab",
                () -> {
                    playhead.moveTo(keys.selection().get().get(keys.position()));
                    openRamp.run();
                });
    }

    @Override
    public void copy() {
        PresetClipboard.copy(keys.selection().list());
    }

    @Override
    public void paste() {
        PresetClipboard.paste(keys.selection().list(), "Paste keys", fileTasks);
    }
}
