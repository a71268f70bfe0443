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

/** Runs rules on presets. It repeats only the measurements whose inputs have changed. */
public final class PresetChecker {
    private final List<PresetRule> rules;
    private final MeasurementCache measurements = new MeasurementCache();

    public PresetChecker(List<PresetRule> rules) {
        this.rules = rules;
    }

    /** Checks a preset. Interrupting the thread cancels it. */
    public synchronized CheckResult check(Preset preset, SceneAssets assets, CheckOptions options)
            throws InterruptedException {
        RuleContext context = new RuleContext(preset, assets, options, measurements);
        List<Finding> found = new ArrayList<>();
        Set<String> skipped = new HashSet<>();
        try {
            for (PresetRule rule : rules) {
                if (rule.canRun(context)) {
                    Set<FindingSubject> named = new HashSet<>();
                    rule.findings(context)
                            .filter(each -> named.add(each.subject()))
                            .forEach(found::add);
                } else {
                    skipped.add(rule.id());
                }
            }
        } catch (CancellationException cancelled) {
            throw new InterruptedException();
        }

        List<Exemption> exemptions = preset.get(Preset.CHECKS).get(Checks.EXEMPTIONS);
        List<Finding> reported = new ArrayList<>();
        List<CheckResult.Exempted> exempted = new ArrayList<>();
        for (Finding finding : found) {
            exemptions.stream()
                    .filter(finding::isCoveredBy)
                    .findFirst()
                    .ifPresentOrElse(
                            exemption -> exempted.add(new CheckResult.Exempted(finding, exemption)),
                            () -> reported.add(finding));
        }
        reported.addAll(StaleExemption.RULE.findings(exemptions, found, rules, skipped));
        reported.sort(Comparator.comparing(Finding::severity));
        return new CheckResult(reported, exempted);
    }
}
