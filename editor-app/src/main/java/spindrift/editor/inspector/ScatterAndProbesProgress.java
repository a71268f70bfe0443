package spindrift.editor.inspector;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.control.Widgets;
import spindrift.renderer.assets.ScatterAndProbes;

/** Shows how far the scatter and the sky occlusion have been computed. */
final class ScatterAndProbesProgress {
    private ScatterAndProbesProgress() {}

    /** It keeps its space while it is hidden, so that a slider below does not move during a drag. */
    static Node of(LiveAssets assets) {
        ProgressBar bar = new ProgressBar();
        bar.setMinWidth(Region.USE_PREF_SIZE);
        Label task = Widgets.label("", "hint");
        HBox row = Widgets.bar(bar, task);
        row.getStyleClass().add("progress-task");
        assets.loaded().subscribe(loaded -> {
            Optional<ScatterAndProbes.Progress> progress =
                    loaded.flatMap(shown -> shown.scatterAndProbes().progress());
            row.setVisible(progress.isPresent());
            bar.setProgress(progress.map(ScatterAndProbes.Progress::fraction).orElse(0.0));
            task.setText(progress.map(ScatterAndProbes.Progress::task).orElse(""));
        });
        return row;
    }
}
