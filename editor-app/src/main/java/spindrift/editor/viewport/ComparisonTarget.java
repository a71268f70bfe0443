package spindrift.editor.viewport;

import spindrift.presets.Preset;

/** The preset that the open one is compared with, and its display name. */
public record ComparisonTarget(String name, Preset preset) {
    /** Returns the preset with its dial where another's is, so that the two are compared at one force. */
    public Preset atForceOf(Preset other) {
        return preset.with(Preset.FORCE, other.get(Preset.FORCE));
    }

    /** The same, and with the other's storm in place of its own, so that the forces also agree while that plays. */
    Preset inStormOf(Preset other) {
        return atForceOf(other).with(Preset.STORM, other.get(Preset.STORM));
    }
}
