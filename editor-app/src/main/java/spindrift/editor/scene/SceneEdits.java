package spindrift.editor.scene;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.Preset;

/** Renames, duplicates and deletes the things that are selected. */
public record SceneEdits(SceneSelection scene) {
    public boolean canRename(SceneKind kind) {
        return kind == SceneKind.PRESET
                || scene.lists().stream()
                        .anyMatch(list -> list.kind() == kind && list.name().isPresent());
    }

    public void rename(SceneItem item, String name) {
        if (item.kind() == SceneKind.PRESET) {
            ParameterBinding.of(scene.preset(), Preset.NAME).apply("Rename preset", name);
        }
        scene.lists().stream()
                .filter(list -> list.kind() == item.kind())
                .forEach(list -> list.rename(item.index(), name));
    }

    /** Returns whether there is anything to duplicate or delete. */
    public ObservableValue<Boolean> hasEntries() {
        return scene.selected()
                .map(items -> items.stream().anyMatch(item -> item.kind().isEntry()));
    }

    /** Copies the selected entries as one undo step, and selects the copies. */
    public void duplicate() {
        List<SceneItem> originals = scene.selected().getValue();
        Object mergeKey = new Object();
        List<SceneItem> copies = new ArrayList<>();
        for (SceneList<?> list : scene.lists()) {
            list.duplicate(SceneItem.indices(originals, list.kind()), stepName("Duplicate", originals), mergeKey)
                    .forEach(index -> copies.add(new SceneItem(list.kind(), index)));
        }
        if (!copies.isEmpty()) {
            scene.pick(copies);
        }
    }

    /** Removes the selected entries as one undo step. */
    public void delete() {
        List<SceneItem> removed = scene.selected().getValue();
        Object mergeKey = new Object();
        scene.select(SceneItem.of(scene.active().getValue().kind().section()));
        scene.lists().stream()
                .filter(list -> !SceneItem.indices(removed, list.kind()).isEmpty())
                .forEach(list ->
                        list.remove(SceneItem.indices(removed, list.kind()), stepName("Remove", removed), mergeKey));
    }

    private static String stepName(String verb, List<SceneItem> items) {
        List<SceneItem> entries =
                items.stream().filter(item -> item.kind().isEntry()).toList();
        return verb + " " + (entries.size() == 1 ? entries.get(0).kind().noun() : entries.size() + " things");
    }
}
