package spindrift.editor.tool;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.control.CurveGraph;
import spindrift.editor.control.OverrideMarks;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.KeyList;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** Edits one section's keys: a curve for the chosen channel, and sliders for the selected key. */
final class KeyframesPanel<S extends Group<S>, K extends Group<K>> extends BorderPane
        implements PresetClipboard.Target {
    private final FileTaskQueue fileTasks;
    private final HBox tools;
    private final ListSelection<K> selection;
    private final ObjectProperty<Parameter<K, Double>> channel;

    KeyframesPanel(
            ParameterBinding<S> section,
            Keyframes<S, K> keyframes,
            Parameter<K, Double> first,
            Playhead playhead,
            FileTaskQueue fileTasks) {
        this.fileTasks = fileTasks;
        selection = new ListSelection<>(ParameterBinding.of(section, keyframes.keys()));
        channel = new SimpleObjectProperty<>(first);
        setId(section.id() + "-keys");
        getStyleClass().add("tool-panel");

        KeyList<K> keys = new KeyList<>(
                selection, keyframes.key().position(), position -> keyframes.newKey(section.get(), position));
        CurveGraph<K> graph = new CurveGraph<>(
                keys,
                channel,
                in -> keyframes.curve(in.get(section.value()), in.get(channel))::at,
                Optional.of(playhead));
        tools = Widgets.bar(
                channelButtons(keyframes.key().channels()),
                Widgets.spacer(),
                OverrideMarks.button(selection.list()),
                ParameterRows.chooser(ParameterBinding.of(section, keyframes.interpolation())),
                graph.zoomToFitButton());
        VBox.setVgrow(graph, Priority.ALWAYS);
        setCenter(Widgets.column("main", tools, graph));
        setRight(new KeyDetails<>(keys, playhead).with(ParameterRows.of(selection)));
    }

    ObjectProperty<Parameter<K, Double>> channel() {
        return channel;
    }

    void selectKey(int index) {
        selection.select(index);
    }

    /** Shows a node instead of the channels' buttons, for an owner that chooses the channel itself. */
    void replaceChannelButtons(Node title) {
        tools.getChildren().set(0, title);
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

    private Node channelButtons(List<Parameter<K, Double>> channels) {
        HBox buttons = Widgets.segmentedButtons(channels, channel, channel::set, Parameter::label);
        for (int i = 0; i < channels.size(); i++) {
            Tooltips.install(buttons.getChildren().get(i), channels.get(i).help());
        }
        return buttons;
    }
}
