package spindrift.pipeline.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import spindrift.presets.Exemption;

/** Reports exemptions that cover no finding, because they would hide the object's next real problem. */
public final class StaleExemption extends Rule {
    public static final StaleExemption RULE = new StaleExemption();

    private StaleExemption() {
        super("stale-exemption", Severity.WARNING);
    }

    /** Returns the stale exemptions. {@code skipped} has the ids of the rules that were not run. */
    List<Finding> findings(
            List<Exemption> exemptions, List<Finding> found, List<PresetRule> rules, Set<String> skipped) {
        List<Finding> stale = new ArrayList<>();
        for (int i = 0; i < exemptions.size(); i++) {
            Exemption exemption = exemptions.get(i);
            String rule = exemption.get(Exemption.RULE);
            if (!skipped.contains(rule) && found.stream().noneMatch(each -> each.isCoveredBy(exemption))) {
                stale.add(createFinding(
                        new FindingSubject("exemption", rule + " for " + exemption.get(Exemption.OBJECT)),
                        FindingLocation.of("checks.exemptions[" + i + "]"),
                        reason(exemption, rules),
                        "Remove the exemption."));
            }
        }
        return stale;
    }

    private static String reason(Exemption exemption, List<PresetRule> rules) {
        if (rules.stream().noneMatch(rule -> rule.id().equals(exemption.get(Exemption.RULE)))) {
            return "No rule of that name takes exemptions.";
        }
        return exemption.get(Exemption.REASON).isBlank()
                ? "It gives no reason, so it does not count."
                : "No object of that name breaks the rule any more.";
    }
}
