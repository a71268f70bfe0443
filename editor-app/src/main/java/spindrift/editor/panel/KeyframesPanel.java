package spindrift.editor.panel;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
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
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.document.Selection;
import spindrift.presets.Preset;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** Edits one section's keys: a curve for the chosen channel, and sliders for the selected key. */
public final class KeyframesPanel<S extends Group<S>, K extends Group<K>> extends BorderPane {
    private final Field<S> section;
    private final Keyframes<S, K> keyframes;
    private final Field<Double> force;
    private final Selection<K> selection;
    private final ObjectProperty<Parameter<K, Double>> channel;

    public KeyframesPanel(
            Link<Preset> preset, Parameter<Preset, S> part, Keyframes<S, K> keyframes, Parameter<K, Double> first) {
        this.keyframes = keyframes;
        section = Field.of(preset, part);
        force = Field.of(preset, Preset.FORCE);
        selection = new Selection<>(Field.of(section, keyframes.keys()));
        channel = new SimpleObjectProperty<>(first);
        selection.select(nearestKey());
        setId(section.id() + "-keys");
        getStyleClass().add("tool-panel");

        CurveGraph<S, K> graph = new CurveGraph<>(section, keyframes, selection, channel, force);
        Button frame = Parts.button("frame-curve", Feather.MAXIMIZE, "", "Show the whole curve (F)", graph::frame);
        HBox tools = Parts.bar(
                channelButtons(), Parts.spring(), Rows.chooser(Field.of(section, keyframes.interpolation())), frame);
        VBox left = new VBox(tools, graph);
        left.getStyleClass().add("main");
        VBox.setVgrow(graph, Priority.ALWAYS);
        setCenter(left);
        setRight(keyDetails());
    }

    private Node channelButtons() {
        List<Parameter<K, Double>> channels = keyframes.key().channels();
        HBox buttons = Parts.segments(channels, channel, Parameter::label);
        for (int i = 0; i < channels.size(); i++) {
            Tooltip.install(
                    buttons.getChildren().get(i), Parts.tooltip(channels.get(i).help()));
        }
        return buttons;
    }

    private Node keyDetails() {
        Button add = Parts.button(
                "add-key",
                Feather.PLUS,
                "Add a key here",
                "Add a key on the curve, at the dial's force",
                this::addKeyHere);
        add.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        this::hasKeyHere, force.value(), selection.list().value()));
        Button visit = Parts.button(
                "go-to-key",
                Feather.CROSSHAIR,
                "Go to key",
                "Turn the dial to the selected key, to see it",
                () -> force.apply(force.stepName("Change"), forceOf(selection.get())));
        visit.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> force.get() == forceOf(selection.get()), force.value(), selection.value()));
        Button remove = Parts.button(
                "remove-key",
                Feather.TRASH_2,
                "",
                "Remove the selected key (Delete)",
                () -> selection.remove("Remove key"));
        remove.disableProperty().bind(selection.cannotRemove());

        VBox details = new VBox(Parts.bar(add, visit, Parts.spring(), remove), Rows.of(selection));
        details.getStyleClass().add("details");
        return details;
    }

    private void addKeyHere() {
        selection.add("Add key", keyframes.newKey(section.get(), force.get()));
    }

    private boolean hasKeyHere() {
        return forceOf(selection.list().get().get(nearestKey())) == force.get();
    }

    private int nearestKey() {
        List<K> keys = selection.list().get();
        return keys.indexOf(Collections.min(keys, Comparator.comparing(key -> Math.abs(forceOf(key) - force.get()))));
    }

    private double forceOf(K key) {
        return key.get(keyframes.key().force());
    }
}
