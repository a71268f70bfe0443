package spindrift.editor.tool;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.CurveGraph;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** Edits one section's keys: a curve for the chosen channel, and sliders for the selected key. */
final class KeyframesPanel<S extends Group<S>, K extends Group<K>> extends BorderPane
        implements PresetClipboard.Target {
    private final FileTaskQueue fileTasks;
    private final HBox tools;
    private final ParameterBinding<S> section;
    private final Keyframes<S, K> keyframes;
    private final Playhead playhead;
    private final ListSelection<K> selection;
    private final ObjectProperty<Parameter<K, Double>> channel;

    KeyframesPanel(
            ParameterBinding<S> section,
            Keyframes<S, K> keyframes,
            Parameter<K, Double> first,
            Playhead playhead,
            FileTaskQueue fileTasks) {
        this.fileTasks = fileTasks;
        this.section = section;
        this.keyframes = keyframes;
        this.playhead = playhead;
        selection = new ListSelection<>(ParameterBinding.of(section, keyframes.keys()));
        channel = new SimpleObjectProperty<>(first);
        selection.select(nearestKey());
        setId(section.id() + "-keys");
        getStyleClass().add("tool-panel");

        CurveGraph<S, K> graph = new CurveGraph<>(section, keyframes, selection, channel, playhead);
        Button zoomToFit =
                Widgets.button("frame-curve", Feather.MAXIMIZE, "", "Zoom to fit the curve (F)", graph::zoomToFit);
        tools = Widgets.bar(
                channelButtons(),
                Widgets.spacer(),
                ParameterRows.chooser(ParameterBinding.of(section, keyframes.interpolation())),
                zoomToFit);
        VBox left = Widgets.column("main", tools, graph);
        VBox.setVgrow(graph, Priority.ALWAYS);
        setCenter(left);
        setRight(keyDetails());
    }

    /** Selects a key by its index, and a channel by its name in JSON. */
    void select(int key, String channelName) {
        selection.select(key);
        keyframes.key().channels().stream()
                .filter(each -> each.name().equals(channelName))
                .forEach(channel::set);
    }

    /** Adds more controls to the right of the toolbar. */
    void addTools(Node... more) {
        tools.getChildren().addAll(2, List.of(more));
    }

    @Override
    public void copy() {
        PresetClipboard.copy(selection.list());
    }

    @Override
    public void paste() {
        PresetClipboard.paste(selection.list(), "Paste keys", fileTasks);
    }

    private Node channelButtons() {
        List<Parameter<K, Double>> channels = keyframes.key().channels();
        HBox buttons = Widgets.segmentedButtons(channels, channel, channel::set, Parameter::label);
        for (int i = 0; i < channels.size(); i++) {
            Tooltip.install(
                    buttons.getChildren().get(i),
                    Widgets.tooltip(channels.get(i).help()));
        }
        return buttons;
    }

    private Node keyDetails() {
        Button add = Widgets.button(
                "add-key",
                Feather.PLUS,
                "Add a key here",
                "Add a key on the curve, at the playhead",
                this::addKeyAtPlayhead);
        add.disableProperty().bind(ComputedValue.of(this::hasKeyAtPlayhead));
        Button goToKey = Widgets.button(
                "go-to-key",
                Feather.CROSSHAIR,
                "Go to key",
                "Move the playhead to the selected key",
                () -> playhead.binding()
                        .ifPresent(binding -> binding.apply("Change force", positionOf(selection.get()))));
        goToKey.disableProperty()
                .bind(ComputedValue.of(in -> playheadPosition(in) == positionOf(in.get(selection.value()))));
        goToKey.setVisible(playhead.binding().isPresent());
        Button remove = Widgets.button(
                "remove-key",
                Feather.TRASH_2,
                "",
                "Remove the selected key (Delete)",
                () -> selection.remove("Remove key"));
        remove.disableProperty().bind(selection.cannotRemove());

        VBox details = Widgets.column(
                "details", Widgets.bar(add, goToKey, Widgets.spacer(), remove), ParameterRows.of(selection));
        return details;
    }

    private double playheadPosition(Inputs in) {
        return Quantity.of(keyframes.key().position()).limits().clamp(in.get(playhead.position()));
    }

    private void addKeyAtPlayhead() {
        selection.add("Add key", keyframes.newKey(section.get(), playheadPosition(Inputs.UNTRACKED)));
    }

    private boolean hasKeyAtPlayhead(Inputs in) {
        double playheadPosition = playheadPosition(in);
        return in.get(selection.list().value()).stream().anyMatch(key -> positionOf(key) == playheadPosition);
    }

    private int nearestKey() {
        List<K> keys = selection.list().get();
        double playheadPosition = playheadPosition(Inputs.UNTRACKED);
        return keys.indexOf(
                Collections.min(keys, Comparator.comparing(key -> Math.abs(positionOf(key) - playheadPosition))));
    }

    private double positionOf(K key) {
        return key.get(keyframes.key().position());
    }
}
