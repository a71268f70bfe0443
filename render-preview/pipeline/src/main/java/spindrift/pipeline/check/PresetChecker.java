package spindrift.pipeline.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import spindrift.pipeline.check.measure.MeasurementCache;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;

/** Runs rules over presets. It measures again only what an edit has touched. */
public final class PresetChecker {
    private final List<PresetRule> rules;
    private final MeasurementCache measurements = new MeasurementCache();

    public PresetChecker(List<PresetRule> rules) {
        this.rules = rules;
    }

    /** Gives up if the thread is interrupted. */
    public synchronized CheckResult check(Preset preset, SceneAssets assets, CheckOptions options)
            throws InterruptedException {
        RuleContext context = new RuleContext(preset, assets, options, measurements);
        List<Finding> found = new ArrayList<>();
        Set<String> unjudged = new HashSet<>();
        try {
            for (PresetRule rule : rules) {
                if (rule.canJudge(context)) {
                    Set<FindingSubject> named = new HashSet<>();
                    rule.findings(context)
                            .filter(each -> named.add(each.subject()))
                            .forEach(found::add);
                } else {
                    unjudged.add(rule.id());
                }
            }
        } catch (CancellationException overtaken) {
            throw new InterruptedException();
        }

        List<Exemption> exemptions = preset.get(Preset.CHECKS).get(Checks.EXEMPTIONS);
        List<Finding> standing = new ArrayList<>();
        List<CheckResult.Excused> excused = new ArrayList<>();
        for (Finding finding : found) {
            exemptions.stream()
                    .filter(finding::isCoveredBy)
                    .findFirst()
                    .ifPresentOrElse(
                            exemption -> excused.add(new CheckResult.Excused(finding, exemption)),
                            () -> standing.add(finding));
        }
        standing.addAll(StaleExemption.RULE.findings(exemptions, found, rules, unjudged));
        standing.sort(Comparator.comparing(Finding::severity));
        return new CheckResult(standing, excused);
    }
}
