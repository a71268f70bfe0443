package spindrift.editor.tool;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import spindrift.editor.control.Widgets;
import spindrift.pipeline.check.Finding;

/** Shows the number of findings even while their tool is closed. */
final class ProblemCountBadge {
    private ProblemCountBadge() {}

    static void install(Labeled owner, LiveCheck checks) {
        Label count = Widgets.label("", "pin");
        count.setId("problem-count");
        checks.task().result().subscribe(result -> {
            List<Finding> findings =
                    result.map(found -> found.checkResult().findings()).orElse(List.of());
            count.setText(String.valueOf(findings.size()));
            findings.stream()
                    .findFirst()
                    .ifPresent(worst -> count.getStyleClass()
                            .setAll("label", "pin", worst.severity().toString()));
            owner.setGraphic(findings.isEmpty() ? null : count);
        });
    }
}
