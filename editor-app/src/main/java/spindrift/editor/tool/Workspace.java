package spindrift.editor.tool;

import java.util.List;
import spindrift.editor.scene.SceneKind;

/** A job, with the tools that it needs under the viewport. The first of them opens with it. */
public enum Workspace {
    WAVES("Waves", SceneKind.SEA),
    LOOK("Look", SceneKind.WATER),
    SOUND("Sound", SceneKind.EMITTER),
    SHIPS("Ships", SceneKind.SHIP),
    REVIEW("Review", SceneKind.PRESET);

    private final String label;
    private final SceneKind subject;

    Workspace(String label, SceneKind subject) {
        this.label = label;
        this.subject = subject;
    }

    /** Returns the kind of thing that is selected when it opens. */
    public SceneKind subject() {
        return subject;
    }

    public List<Tool> tools() {
        return switch (this) {
            case WAVES -> List.of(Tool.KEYFRAMES, Tool.EQUALISER, Tool.STORM, Tool.MEASURED);
            case LOOK -> List.of(Tool.RAMPS, Tool.WEATHER, Tool.KEYFRAMES);
            case SOUND ->
                List.of(
                        Tool.EMITTERS,
                        Tool.ATTENUATION,
                        Tool.WIND_MIX,
                        Tool.SEA_SOUND,
                        Tool.WIND_SPEED,
                        Tool.REHEARSAL);
            case SHIPS -> List.of(Tool.SEA_TRIAL);
            case REVIEW -> List.of(Tool.PROBLEMS, Tool.COMPARE, Tool.HISTORY);
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
