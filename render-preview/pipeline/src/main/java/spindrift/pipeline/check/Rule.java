package spindrift.pipeline.check;

import spindrift.presets.form.Decimals;
import spindrift.presets.form.NumberText;

/** A condition that presets must meet. Its id never changes, because exemptions and old reports refer to it. */
public abstract class Rule {
    private final String id;
    private final Severity severity;

    protected Rule(String id, Severity severity) {
        this.id = id;
        this.severity = severity;
    }

    public final String id() {
        return id;
    }

    public final Severity severity() {
        return severity;
    }

    protected final Finding createFinding(
            FindingSubject subject, FindingLocation location, String message, String fix) {
        return new Finding(id, severity, subject, location, message, fix);
    }

    /** Formats a measured value for a message, to three significant digits. */
    protected static String format(double value, String unit) {
        return NumberText.format(Decimals.significant(value, 3), unit);
    }

    protected static String format(double value) {
        return format(value, "");
    }
}
