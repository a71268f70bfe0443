package spindrift.pipeline.check;

import java.util.stream.Stream;

/** A rule that checks one preset. */
public abstract class PresetRule extends Rule {
    protected PresetRule(String id, Severity severity) {
        super(id, severity);
    }

    /** Returns the findings. Only the first for each object is reported. */
    public abstract Stream<Finding> findings(RuleContext context);

    /**
     * Returns whether the rule has the inputs that it needs. If not, it is skipped and its exemptions are not stale.
     */
    public boolean canRun(RuleContext context) {
        return true;
    }
}
