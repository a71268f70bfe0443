package spindrift.editor.tool;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.background.LiveAssets;
import spindrift.pipeline.check.CheckOptions;
import spindrift.pipeline.check.CheckResult;
import spindrift.pipeline.check.OverviewMap;
import spindrift.pipeline.check.PresetChecker;
import spindrift.pipeline.check.rules.Rules;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;

/** Keeps the preset checked as it is edited. */
final class LiveCheck {
    private final BooleanProperty trials = new SimpleBooleanProperty();
    private final DebouncedTask<Problems> work;

    /** {@code sailing} is whether the sea trials are still to come. */
    record Problems(CheckResult checkResult, OverviewMap chart, boolean sailing) {}

    LiveCheck(ObservableValue<Preset> edited, LiveAssets assets) {
        PresetChecker checker = new PresetChecker(Rules.ALL);
        // The rules turn the dial themselves.
        ObservableValue<Preset> undialled = edited.map(preset -> preset.with(Preset.FORCE, 0.0));
        work = new DebouncedTask<>("preset checking", in -> {
            Preset preset = in.get(undialled);
            Optional<SceneAssets> made = in.get(assets.busy()) ? Optional.empty() : in.get(assets.made());
            // Turning the trials off must not discard their findings, so the flag is not a dependency.
            List<CheckOptions> rounds =
                    trials.get() ? List.of(CheckOptions.QUICK, CheckOptions.WITH_TRIALS) : List.of(CheckOptions.QUICK);
            return publish -> {
                for (int i = 0; made.isPresent() && i < rounds.size(); i++) {
                    CheckResult checkResult = checker.check(preset, made.get(), rounds.get(i));
                    OverviewMap chart =
                            OverviewMap.of(preset, made.get().world().bed(), checkResult.findings());
                    publish.accept(new Problems(checkResult, chart, i < rounds.size() - 1));
                }
            };
        });
        trials.subscribe((before, wanted) -> {
            if (wanted) {
                work.restart();
            }
        });
    }

    DebouncedTask<Problems> work() {
        return work;
    }

    /** Whether to sail the ships after each edit, which keeps a core busy for some seconds. */
    BooleanProperty trials() {
        return trials;
    }
}
