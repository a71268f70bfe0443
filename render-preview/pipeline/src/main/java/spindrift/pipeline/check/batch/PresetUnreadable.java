package spindrift.pipeline.check.batch;

import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.Rule;
import spindrift.pipeline.check.Severity;

/** Reports a preset file that cannot be opened. */
final class PresetUnreadable extends Rule {
    static final PresetUnreadable RULE = new PresetUnreadable();

    private PresetUnreadable() {
        super("preset-unreadable", Severity.ERROR);
    }

    Finding finding(String reason) {
        return createFinding(
                FindingSubject.PRESET,
                FindingLocation.of(""),
                "It cannot be opened: " + reason + ".",
                "Fix it in a text editor, or go back to an earlier version.");
    }
}
