package spindrift.preview.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.preview.scenery.Scenery;

/** Runs rules over presets. It measures again only what an edit has touched. */
public final class Checker {
    private final List<PresetRule> rules;
    private final Laboratory laboratory = new Laboratory();

    public Checker(List<PresetRule> rules) {
        this.rules = rules;
    }

    /** Gives up if the thread is interrupted. */
    public synchronized Verdict check(Preset preset, Scenery scenery, Terms terms) throws InterruptedException {
        Specimen specimen = new Specimen(preset, scenery, terms, laboratory);
        List<Finding> found = new ArrayList<>();
        Set<String> unjudged = new HashSet<>();
        try {
            for (PresetRule rule : rules) {
                if (rule.canJudge(specimen)) {
                    Set<Subject> named = new HashSet<>();
                    rule.findings(specimen)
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
        List<Verdict.Excused> excused = new ArrayList<>();
        for (Finding finding : found) {
            exemptions.stream()
                    .filter(finding::isCoveredBy)
                    .findFirst()
                    .ifPresentOrElse(
                            exemption -> excused.add(new Verdict.Excused(finding, exemption)),
                            () -> standing.add(finding));
        }
        standing.addAll(StaleExemption.RULE.findings(exemptions, found, rules, unjudged));
        standing.sort(Comparator.comparing(Finding::severity));
        return new Verdict(standing, excused);
    }
}
