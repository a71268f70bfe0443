package spindrift.editor.window;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import spindrift.editor.context.EditorContext;
import spindrift.editor.job.JobWindows;
import spindrift.editor.viewport.CameraBookmarks;
import spindrift.editor.viewport.QualityChoice;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.ViewportBars;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;

/** The View menu: playback, camera and panes. */
record ViewMenu(MenuItems items, EditorContext context, SplitLayout panes, JobWindows jobs) {
    Menu build() {
        ViewState view = context.view();
        return new Menu(
                "_View",
                null,
                items.item("_Play or Pause", "Space", view::togglePlaying),
                items.item("_Step", "Period", view::step),
                items.item("Re_wind", "Home", view::rewind),
                items.toggle("Play the Stor_m", "Shortcut+T", view.stormPlaying()),
                new SeparatorMenuItem(),
                items.numbered(
                        "Shortcut",
                        items.choices(
                                "_Camera", CameraMode.values(), view.camera().map(Camera::mode), view::setCameraMode)),
                items.item("_Reset the Camera", "Shortcut+0", view::resetCamera),
                new BookmarkMenu(items, new CameraBookmarks(context.settings()), view.camera()),
                bakeMenu(view),
                items.numbered(
                        "Alt+Shift",
                        items.choices("_Layer", DisplayMode.values(), view.displayMode(), view.displayMode()::set)),
                items.numbered("Shortcut+Shift", MenuItems.of("S_how", ViewportBars.overlayItems(view))),
                items.choices("_Quality", QualityChoice.values(), view.quality(), view.quality()::set),
                items.toggle("S_tatistics", view.statistics()),
                new SeparatorMenuItem(),
                items.toggle("Li_brary", "Shortcut+L", panes.libraryShown()),
                items.toggle("Outliner and _Inspector", "Shortcut+I", panes.inspectorShown()),
                items.toggle("_Keyframes and Other Tools", "Shortcut+K", panes.toolsShown()));
    }

    private Menu bakeMenu(ViewState view) {
        Runnable next = () ->
                view.bake().get().ifPresent(bake -> view.showBakeIn(bake.part().next()));
        List<MenuItem> whilePlaying = List.of(
                items.item("Switch Between Bake, A/B and _Live", "Shortcut+J", next),
                items.item("_Stop", () -> view.bake().set(Optional.empty())));
        whilePlaying.forEach(item -> item.disableProperty().bind(view.bake().map(Optional::isEmpty)));
        Menu menu = new Menu("B_ake", null, items.item("_Play a Bake…", "Shortcut+Shift+J", jobs::playBake));
        menu.getItems().addAll(whilePlaying);
        return menu;
    }
}
