package spindrift.editor.viewport;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.preview.FrameInfo;

/** The toolbars along the top of the viewport. */
public final class ViewportBars {
    private ViewportBars() {}

    /** Returns the camera, layer and quality choosers. */
    static Node left(ViewState view) {
        ChoiceBox<CameraMode> camera =
                Widgets.chooser(List.of(CameraMode.values()), view.camera().map(Camera::mode), view::setCameraMode);
        camera.setId("camera");
        Tooltips.install(camera, "The camera. Drag to orbit, Shift-drag to pan, scroll to zoom, F to reset.");
        ChoiceBox<DisplayMode> layer =
                Widgets.chooser(List.of(DisplayMode.values()), view.displayMode(), view.displayMode()::set);
        layer.setId("layer");
        Tooltips.install(layer, "Shows a single layer of the water, or a debug view.");
        ChoiceBox<QualityChoice> quality =
                Widgets.chooser(List.of(QualityChoice.values()), view.quality(), view.quality()::set);
        quality.setId("quality");
        Tooltips.install(
                quality,
                "The preview's quality. It adds detail, and never changes the big waves. Auto adapts to the frame rate.");
        return overPicture(Widgets.bar(camera, layer, quality), Pos.TOP_LEFT);
    }

    /** Returns the overlay menu and the helm button. */
    static Node right(ViewState view, ShipActions ships, ObservableValue<Optional<FrameInfo>> frame) {
        MenuButton overlays = new MenuButton("Show", new FontIcon(Feather.EYE));
        overlays.setId("show-menu");
        overlays.setFocusTraversable(false);
        overlays.getItems().addAll(overlayItems(view));
        Button helm = Widgets.button(
                "take-helm", Feather.NAVIGATION, "", "Sail the selected ship with the keyboard", ships::toggleHelm);
        helm.textProperty().bind(view.helm().map(input -> input.isActive() ? "Leave the helm" : "Take the helm"));
        helm.disableProperty().bind(ships.selection().isEmpty());
        Button right = Widgets.button(
                "right-ships",
                Feather.ROTATE_CCW,
                "Right the ship",
                "Set every capsized or sunken ship upright",
                ships::rightCapsized);
        Widgets.showWhile(
                right,
                frame.map(shown -> shown.stream()
                        .flatMap(seen -> seen.picker().ships().stream())
                        .anyMatch(
                                ship -> ship.state().capsized() || ship.state().sunk())));
        return overPicture(Widgets.bar(right, overlays, helm), Pos.TOP_RIGHT);
    }

    /** Returns a check item for each overlay. */
    public static List<CheckMenuItem> overlayItems(ViewState view) {
        return Arrays.stream(Overlay.values())
                .map(overlay -> {
                    CheckMenuItem item = new CheckMenuItem(overlay.toString());
                    view.overlays().subscribe(settings -> item.setSelected(settings.shows(overlay)));
                    item.setOnAction(event -> view.show(overlay, item.isSelected()));
                    return item;
                })
                .toList();
    }

    private static Node overPicture(HBox tools, Pos corner) {
        tools.getStyleClass().add("over-picture");
        tools.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(tools, corner);
        return tools;
    }
}
