package spindrift.preview.audit;

import spindrift.preview.check.Finding;
import spindrift.preview.check.Rule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;

/** A file that should be a preset, and cannot be opened. */
final class PresetUnreadable extends Rule {
    static final PresetUnreadable RULE = new PresetUnreadable();

    private PresetUnreadable() {
        super("preset-unreadable", Severity.ERROR);
    }

    Finding finding(String reason) {
        return found(
                Subject.PRESET,
                Spot.of(""),
                "It cannot be opened: " + reason + ".",
                "Mend it in a text editor, or go back to an earlier version.");
    }
}
