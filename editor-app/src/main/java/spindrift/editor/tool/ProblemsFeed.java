package spindrift.editor.tool;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.background.Pondering;
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.document.Causes;
import spindrift.presets.Preset;
import spindrift.preview.check.Chart;
import spindrift.preview.check.Checker;
import spindrift.preview.check.Terms;
import spindrift.preview.check.Verdict;
import spindrift.preview.check.rules.Rules;
import spindrift.preview.scenery.Scenery;

/** Keeps the preset checked as it is edited. */
final class ProblemsFeed {
    private final BooleanProperty trials = new SimpleBooleanProperty();
    private final Pondering<Problems> work;

    /** {@code sailing} is whether the sea trials are still to come. */
    record Problems(Verdict verdict, Chart chart, boolean sailing) {}

    ProblemsFeed(ObservableValue<Preset> edited, SceneryFeed scenery) {
        Checker checker = new Checker(Rules.ALL);
        // The rules turn the dial themselves.
        ObservableValue<Preset> undialled = edited.map(preset -> preset.with(Preset.FORCE, 0.0));
        work = new Pondering<>(Causes.of(undialled, scenery.made()), () -> {
            Preset preset = undialled.getValue();
            Optional<Scenery> made =
                    scenery.made().getValue().filter(unused -> !scenery.busy().getValue());
            List<Terms> rounds = trials.get() ? List.of(Terms.QUICK, Terms.WITH_TRIALS) : List.of(Terms.QUICK);
            return publish -> {
                for (int i = 0; made.isPresent() && i < rounds.size(); i++) {
                    Verdict verdict = checker.check(preset, made.get(), rounds.get(i));
                    Chart chart = Chart.of(preset, made.get().bed(), verdict.findings());
                    publish.accept(new Problems(verdict, chart, i < rounds.size() - 1));
                }
            };
        });
        trials.subscribe((before, wanted) -> {
            if (wanted) {
                work.restart();
            }
        });
    }

    Pondering<Problems> work() {
        return work;
    }

    /** Whether to sail the ships after each edit, which keeps a core busy for some seconds. */
    BooleanProperty trials() {
        return trials;
    }
}
