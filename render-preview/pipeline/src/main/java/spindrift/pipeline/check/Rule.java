package spindrift.pipeline.check;

import spindrift.presets.form.Decimals;
import spindrift.presets.form.NumberText;

/** Something that must hold. Its id never changes, because exemptions and old reports name it. */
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

    protected final Finding found(FindingSubject subject, FindingLocation location, String message, String fix) {
        return new Finding(id, severity, subject, location, message, fix);
    }

    /** A measured value as a message gives it. */
    protected static String figure(double value, String unit) {
        return NumberText.format(Decimals.significant(value, 3), unit);
    }

    protected static String figure(double value) {
        return figure(value, "");
    }
}
