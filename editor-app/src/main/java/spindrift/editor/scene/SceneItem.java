package spindrift.editor.scene;

import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;

/** One row of the outliner. {@code index} is that of an entry in its list, and 0 for a section. */
public record SceneItem(SceneKind kind, int index) {
    public static SceneItem of(SceneKind section) {
        return new SceneItem(section, 0);
    }

    /** Returns where it is after an edit, or empty if it is gone. While a list keeps its length, its entries keep their places. */
    Optional<SceneItem> following(Preset before, Preset after) {
        List<?> old = kind.entriesIn(before);
        List<?> edited = kind.entriesIn(after);
        if (index >= old.size()) {
            return Optional.empty();
        }
        int moved = old.size() == edited.size() ? index : edited.indexOf(old.get(index));
        return moved < 0 ? Optional.empty() : Optional.of(new SceneItem(kind, moved));
    }

    static List<Integer> indices(List<SceneItem> items, SceneKind kind) {
        return items.stream()
                .filter(item -> item.kind == kind)
                .map(SceneItem::index)
                .toList();
    }
}
