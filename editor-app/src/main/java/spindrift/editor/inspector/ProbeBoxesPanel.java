package spindrift.editor.inspector;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.form.Quantity;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.GroundPicker;
import spindrift.renderer.frame.DisplayMode;

/** Edits the boxes of sky occlusion probes. */
final class ProbeBoxesPanel extends VBox {
    /** A fitted box reaches this far above the highest ground, m, to take in the trees. */
    private static final double HEADROOM = 15;

    /** The ground is read at this many points along each side. */
    private static final int FIT_SAMPLES = 33;

    /** The camera stands this many of a box's longest sides away. */
    private static final double VIEW_DISTANCE_RATIO = 1.6;

    private final LiveAssets assets;

    ProbeBoxesPanel(EditorContext context) {
        assets = context.assets();
        ListSelection<ProbeBox> boxes = context.pins().ashore().boxes();
        getStyleClass().add("page");
        PlacedListPanel.Kind<ProbeBox> kind = new PlacedListPanel.Kind<>(
                "probe box",
                ProbeBox.NAME,
                ProbeBox.POSITION,
                position -> fitted(ProbeBox.FORM.defaults().with(ProbeBox.POSITION, position)),
                box -> VIEW_DISTANCE_RATIO * box.get(ProbeBox.SIZE).toRange().high());
        Button fit = Widgets.button(
                "fit-probe-box",
                Feather.MINIMIZE_2,
                "Fit to the ground",
                "Set the bottom and the height so that the box holds the ground and its trees",
                () -> boxes.apply("Fit probe box", fitted(boxes.get())));
        Label spacing = Widgets.label("", "hint");
        spacing.textProperty().bind(boxes.value().map(ProbeBoxesPanel::spacingText));
        VBox settings = ParameterRows.of(boxes);
        settings.getChildren().addAll(spacing, fit);
        settings.disableProperty().bind(boxes.cannotRemove());
        ObjectProperty<DisplayMode> mode = context.view().displayMode();
        CheckBox view = Widgets.checkBox(
                "Show only the sky occlusion",
                mode.map(DisplayMode.SKY_OCCLUSION::equals),
                on -> mode.set(on ? DisplayMode.SKY_OCCLUSION : DisplayMode.ALL));
        view.setId("show-sky-occlusion");
        getChildren().addAll(new PlacedListPanel<>(boxes, kind, context), view, settings);
    }

    private static String spacingText(ProbeBox box) {
        return String.format(
                Locale.ROOT,
                "The probes are %.1f × %.1f × %.1f m apart.",
                box.xs().length() / (box.get(ProbeBox.PROBES_X) - 1),
                box.ys().length() / (box.get(ProbeBox.PROBES_Y) - 1),
                box.zs().length() / (box.get(ProbeBox.PROBES_Z) - 1));
    }

    private ProbeBox fitted(ProbeBox box) {
        return assets.loaded()
                .getValue()
                .flatMap(SceneAssets::land)
                .map(land -> fitted(box, new GroundPicker(land.shore().terrain())))
                .orElse(box);
    }

    private static ProbeBox fitted(ProbeBox box, GroundPicker ground) {
        double[] steps = IntStream.range(0, FIT_SAMPLES)
                .mapToDouble(i -> i / (FIT_SAMPLES - 1.0))
                .toArray();
        DoubleSummaryStatistics heights = Arrays.stream(steps)
                .flatMap(across -> Arrays.stream(steps)
                        .map(along ->
                                ground.surfaceAt(box.xs().lerp(across), box.zs().lerp(along)).y))
                .summaryStatistics();
        double bottom = Quantity.of(ProbeBox.BOTTOM).limits().clamp(Math.floor(heights.getMin()));
        double height = Quantity.of(ProbeBox.HEIGHT).limits().clamp(Math.ceil(heights.getMax() + HEADROOM - bottom));
        return box.with(ProbeBox.BOTTOM, bottom).with(ProbeBox.HEIGHT, height);
    }
}
