package spindrift.editor.tool;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import spindrift.editor.scene.SceneKind;

/** An editor under the viewport. Their order is that of their function keys. */
public enum Tool {
    KEYFRAMES("Keyframes", "sea"),
    RAMPS("Ramps", "ramps"),
    EMITTERS("Emitters", "table"),
    REHEARSAL("Rehearsal", "rehearsal"),
    WIND_MIX("Wind mix", "wind-sound"),
    WIND_SPEED("Wind speed", "wind-speed"),
    WEATHER("Weather", "sky"),
    STORM("Storm", "storm"),
    MEASURED("Measured", "measured"),
    SEA_TRIAL("Sea trial", "trial"),
    COMPARE("Compare", "compare"),
    PROBLEMS("Problems", "checks"),
    EQUALISER("Equaliser", "sea-equaliser"),
    ATTENUATION("Attenuation", "attenuation"),
    SEA_SOUND("Sea sound", "wind-seaSound"),
    HISTORY("History", "history");

    private final String label;
    private final String idPrefix;

    /** {@code idPrefix} starts the ids of the bindings of the lists that it edits. */
    Tool(String label, String idPrefix) {
        this.label = label;
        this.idPrefix = idPrefix;
    }

    /** Returns the tool that edits a list, given the id of the list's binding. */
    static Optional<Tool> ofList(String id) {
        return Arrays.stream(values())
                .filter(tool -> id.startsWith(tool.idPrefix))
                .max(Comparator.comparing(tool -> tool.idPrefix.length()));
    }

    /** Returns the tools that edit a kind of thing, with the usual one first. */
    static List<Tool> of(SceneKind kind) {
        return switch (kind) {
            case PRESET -> List.of();
            case SEA, SWELL -> Workspace.WAVES.tools();
            case WATER, COAST -> List.of(RAMPS, KEYFRAMES);
            case SKY -> List.of(WEATHER, KEYFRAMES, STORM);
            case WIND -> List.of(WIND_SPEED, WIND_MIX, STORM);
            case SOUND -> List.of(WIND_MIX, SEA_SOUND, WIND_SPEED, REHEARSAL);
            case EMITTER -> List.of(EMITTERS, ATTENUATION, REHEARSAL);
            case SHIPS, SHIP -> List.of(SEA_TRIAL);
            case ZONE, SPAWNER, PROBE_BOX -> List.of();
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
