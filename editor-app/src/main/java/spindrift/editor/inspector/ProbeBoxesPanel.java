package spindrift.editor.inspector;

import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.outliner.SceneCommands;
import spindrift.presets.coast.ProbeBox;
import spindrift.renderer.frame.DisplayMode;

/** Edits a box of sky occlusion probes. */
final class ProbeBoxesPanel extends VBox {

    ProbeBoxesPanel(EditorContext context) {

        ListSelection<ProbeBox> boxes = context.scene().probeBoxes().selection();
        getStyleClass().add("page");

        Button fit = Widgets.button(
                "fit-probe-box",
                Feather.MINIMIZE_2,
                "Fit to the ground",
                "Set the bottom and the height so that the box holds the ground and its trees",
                () -> boxes.apply("Fit probe box", new SceneCommands(context).fittedToGround(boxes.get())));
        Label spacing = Widgets.label("", "hint");
        spacing.textProperty().bind(boxes.value().map(ProbeBoxesPanel::spacingText));
        VBox settings = ParameterRows.of(boxes);
        settings.getChildren().addAll(spacing, fit);
        settings.disableProperty().bind(boxes.isEmpty());
        ObjectProperty<DisplayMode> mode = context.view().displayMode();
        CheckBox view = Widgets.checkBox(
                "Show only the sky occlusion",
                mode.map(DisplayMode.SKY_OCCLUSION::equals),
                on -> mode.set(on ? DisplayMode.SKY_OCCLUSION : DisplayMode.ALL));
        view.setId("show-sky-occlusion");
        getChildren().addAll(view, ScatterAndProbesProgress.of(context.assets()), settings);
    }

    private static String spacingText(ProbeBox box) {
        return String.format(
                Locale.ROOT,
                "The probes are %.1f × %.1f × %.1f m apart.",
                box.xs().length() / (box.get(ProbeBox.PROBES_X) - 1),
                box.ys().length() / (box.get(ProbeBox.PROBES_Y) - 1),
                box.zs().length() / (box.get(ProbeBox.PROBES_Z) - 1));
    }
}
