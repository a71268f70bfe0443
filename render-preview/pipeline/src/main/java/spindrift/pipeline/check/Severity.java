package spindrift.pipeline.check;

import spindrift.presets.form.EnumType;

/** An error will show in the game. A warning may be meant. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return EnumType.id(this);
    }
}
