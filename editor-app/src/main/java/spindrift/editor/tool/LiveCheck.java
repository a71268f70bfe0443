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

/** Checks the preset in the background after each edit. */
final class LiveCheck {
    private final BooleanProperty trials = new SimpleBooleanProperty();
    private final DebouncedTask<Problems> task;

    /** The result of a check. {@code trialsPending} is true while the sea trials have not finished. */
    record Problems(CheckResult checkResult, OverviewMap map, boolean trialsPending) {}

    LiveCheck(ObservableValue<Preset> edited, LiveAssets assets) {
        PresetChecker checker = new PresetChecker(Rules.ALL);
        // The rules choose their own forces, so the current force is not an input.
        ObservableValue<Preset> withoutForce = edited.map(preset -> preset.with(Preset.FORCE, 0.0));
        task = new DebouncedTask<>("preset checking", in -> {
            Preset preset = in.get(withoutForce);
            Optional<SceneAssets> loaded = in.get(assets.loading()) ? Optional.empty() : in.get(assets.loaded());
            // Turning the trials off must not discard their findings, so the flag is not a dependency.
            List<CheckOptions> passes =
                    trials.get() ? List.of(CheckOptions.QUICK, CheckOptions.WITH_TRIALS) : List.of(CheckOptions.QUICK);
            return publish -> {
                for (int i = 0; loaded.isPresent() && i < passes.size(); i++) {
                    CheckResult checkResult = checker.check(preset, loaded.get(), passes.get(i));
                    OverviewMap map =
                            OverviewMap.of(preset, loaded.get().world().bed(), checkResult.findings());
                    publish.accept(new Problems(checkResult, map, i < passes.size() - 1));
                }
            };
        });
        trials.subscribe((before, enabled) -> {
            if (enabled) {
                task.restart();
            }
        });
    }

    DebouncedTask<Problems> task() {
        return task;
    }

    /** Returns whether to run sea trials after each edit, which keeps a core busy for several seconds. */
    BooleanProperty trials() {
        return trials;
    }
}
