package spindrift.preview.check;

import spindrift.presets.form.Choice;

/** An error will show in the game. A warning may be meant. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return Choice.id(this);
    }
}
