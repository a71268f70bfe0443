package spindrift.pipeline.check;

import java.util.stream.Stream;

/** A rule that looks at one preset. */
public abstract class PresetRule extends Rule {
    protected PresetRule(String id, Severity severity) {
        super(id, severity);
    }

    /** At most one for each object. */
    public abstract Stream<Finding> findings(RuleContext context);

    /** Whether it can tell now. If not, its exemptions are not stale for finding nothing. */
    public boolean canJudge(RuleContext context) {
        return true;
    }
}
