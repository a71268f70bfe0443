package spindrift.editor.scene;

/** One row of the outliner. {@code index} is that of an entry in its list, and 0 for a section. */
public record SceneItem(SceneKind kind, int index) {
    public static SceneItem of(SceneKind section) {
        return new SceneItem(section, 0);
    }
}
