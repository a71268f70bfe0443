package spindrift.editor.tool;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.KeyList;
import spindrift.editor.document.ListSelection;
import spindrift.presets.form.Group;
import spindrift.presets.form.Quantity;

/** The column beside a curve: buttons to add, visit and remove a key, and the selected key's exact values. */
final class KeyDetails<K extends Group<K>> extends VBox {
    private final KeyList<K> keys;
    private final Playhead playhead;

    KeyDetails(KeyList<K> keys, Playhead playhead) {
        this.keys = keys;
        this.playhead = playhead;
        ListSelection<K> selection = keys.selection();
        keys.selectNearest(playheadPosition(Inputs.UNTRACKED));

        Button add = Widgets.button(
                "add-key",
                Feather.PLUS,
                "Add a key here",
                "Add a key on the curve, at the playhead",
                () -> selection.add("Add key", keys.newKey().apply(playheadPosition(Inputs.UNTRACKED))));
        add.disableProperty()
                .bind(ComputedValue.of(
                        in -> in.get(selection.list().value()).stream().anyMatch(key -> isAtPlayhead(key, in))));
        Button goToKey = Widgets.button(
                "go-to-key",
                Feather.CROSSHAIR,
                "Go to key",
                "Move the playhead to the selected key",
                () -> playhead.moveTo(selection.get().get(keys.position())));
        goToKey.disableProperty().bind(ComputedValue.of(in -> isAtPlayhead(in.get(selection.value()), in)));
        goToKey.setVisible(playhead.binding().isPresent());
        Button remove = Widgets.button(
                "remove-key",
                Feather.TRASH_2,
                "",
                "Remove the selected key (Delete)",
                () -> selection.remove("Remove key"));
        remove.disableProperty().bind(selection.cannotRemove());

        getStyleClass().add("details");
        getChildren().add(Widgets.bar(add, goToKey, Widgets.spacer(), remove));
    }

    private boolean isAtPlayhead(K key, Inputs in) {
        return key.get(keys.position()) == playheadPosition(in);
    }

    private double playheadPosition(Inputs in) {
        return Quantity.of(keys.position()).limits().clamp(in.get(playhead.position()));
    }

    /** Adds controls for the selected key's values, and returns this column. */
    KeyDetails<K> with(Node... controls) {
        getChildren().addAll(controls);
        return this;
    }
}
