package spindrift.pipeline.check;

import spindrift.presets.form.EnumType;

/** An error will be visible in the game. A warning may be intentional. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return EnumType.id(this);
    }
}
