package spindrift.editor.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import spindrift.editor.document.Document;
import spindrift.editor.document.FileActions;
import spindrift.editor.panel.Clips;
import spindrift.editor.panel.Inspector;
import spindrift.editor.viewport.Bookmarks;
import spindrift.editor.viewport.Tier;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.file.Library;
import spindrift.preview.draw.Display;
import spindrift.preview.world.Camera;
import spindrift.preview.world.View;

/** The menu bar, which also holds the keyboard shortcuts. */
record Menus(Items items, Workbench bench, ToolMenus more, Inspector inspector, Runnable newWindow) {
    private static final String CONTROLS = """
            Viewport
            Drag to orbit, Shift-drag to pan, scroll to zoom, F to reset.

            Ships
            Click selects one, and a double-click on the sea adds one. Drag the selected ship to move it, or its \
            ring to turn it. At the helm A and D steer, W and S set sail, Q and E aim and fire, and B throws barrels.

            Curves and ramps
            Double-click adds a key or stop. Delete, or dragging it off, removes it. Alt-drag duplicates it. \
            On a curve, scroll zooms, a drag beside the keys pans, a drag along the bottom turns the dial, and F frames.

            Every drag
            Shift is ten times finer, Ctrl snaps, Esc cancels. The arrow keys nudge.

            Numbers
            Click to type, or drag sideways to scrub. Both can go beyond the slider.""";

    MenuBar build() {
        MenuBar bar = new MenuBar(fileMenu(), editMenu(), viewMenu());
        bar.getMenus().addAll(more.build());
        bar.getMenus()
                .add(new Menu(
                        "_Help",
                        null,
                        items.item(
                                "_Controls", "F1", () -> bench.disk().dialogs().showNote("Controls", CONTROLS))));
        return bar;
    }

    private Menu fileMenu() {
        FileActions files = bench.files();
        return new Menu(
                "_File",
                null,
                items.item("_New", "Shortcut+N", files::createNew),
                items.item("New _Window", "Shortcut+Shift+N", newWindow),
                items.item("_Open…", "Shortcut+O", files::open),
                recentMenu(),
                Items.of(
                        "Open from the _Library",
                        Library.names().stream()
                                .map(name -> items.plain(name, () -> files.openFromLibrary(name)))
                                .toList()),
                new SeparatorMenuItem(),
                items.item("_Save", "Shortcut+S", files::save),
                items.item("Save _As…", "Shortcut+Shift+S", files::saveAs),
                items.item("Export for a _Game Engine…", "Shortcut+Alt+E", more.exports()::showBake),
                items.item("_Export Pictures…", "Shortcut+E", more.exports()::showPictures),
                new SeparatorMenuItem(),
                items.item("_Close", "Shortcut+Q", () -> files.afterAsking(items.stage()::close)));
    }

    private Menu recentMenu() {
        Menu recent = new Menu("Open _Recent");
        ObservableList<Path> paths = bench.settings().recentFiles();
        Runnable fill = () -> {
            recent.getItems()
                    .setAll(paths.stream()
                            .map(file -> items.plain(
                                    file.getFileName() + "  —  " + file.getParent(),
                                    () -> bench.files().open(file)))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        };
        paths.subscribe(fill);
        fill.run();
        return recent;
    }

    private Menu editMenu() {
        Document document = bench.document();
        return new Menu(
                "_Edit",
                null,
                historyItem("Undo", "Shortcut+Z", document.undoName(), document::undo),
                historyItem("Redo", "Shortcut+Shift+Z", document.redoName(), document::redo),
                new SeparatorMenuItem(),
                items.item("_Copy the Keys, Ramp or Table", "Shortcut+C", () -> clips().ifPresent(Clips.Holder::copy)),
                items.item("_Paste", "Shortcut+V", () -> clips().ifPresent(Clips.Holder::paste)),
                new SeparatorMenuItem(),
                items.item("_Search All Settings", "Shortcut+F", () -> {
                    more.panes().inspectorShown().set(true);
                    inspector.focusSearch();
                }));
    }

    /** While text is being typed, Copy and Paste are the text's. */
    private Optional<Clips.Holder> clips() {
        return more.tools()
                .clips()
                .filter(holder -> !(items.stage().getScene().getFocusOwner() instanceof TextInputControl));
    }

    private MenuItem historyItem(String verb, String keys, ObservableValue<String> step, Runnable action) {
        MenuItem item = items.item(verb, keys, action);
        item.textProperty().bind(step.map(name -> (verb + " " + name).strip()));
        item.disableProperty().bind(step.map(String::isEmpty));
        return item;
    }

    private Menu viewMenu() {
        ViewState view = bench.view();
        Panes panes = more.panes();
        return new Menu(
                "_View",
                null,
                items.item("_Play or Pause", "Space", view::togglePlaying),
                items.item("_Step", "Period", view::step),
                items.item("Re_wind", "Home", view::rewind),
                items.toggle("Play the Stor_m", "Shortcut+T", view.inStorm()),
                new SeparatorMenuItem(),
                Items.numbered(
                        "Shortcut",
                        items.choices("_Camera", View.values(), view.camera().map(Camera::view), view::lookFrom)),
                items.item("_Reset the Camera", "Shortcut+0", view::resetCamera),
                bookmarks(),
                bakeMenu(),
                Items.numbered(
                        "Alt+Shift", items.choices("_Layer", Display.values(), view.display(), view.display()::set)),
                Items.numbered("Shortcut+Shift", Items.of("S_how", Viewport.overlayItems(view))),
                Items.numbered(
                        "Shortcut+Alt+Shift", items.choices("_Quality", Tier.values(), view.tier(), view.tier()::set)),
                items.toggle("S_tatistics", "Shortcut+Alt+T", view.statistics()),
                new SeparatorMenuItem(),
                items.toggle("Li_brary", "Shortcut+L", panes.libraryShown()),
                items.toggle("_Inspector", "Shortcut+I", panes.inspectorShown()),
                items.toggle("_Keyframes and Other Tools", "Shortcut+K", panes.toolsShown()));
    }

    private Menu bakeMenu() {
        ViewState view = bench.view();
        List<MenuItem> whilePlaying = List.of(
                items.item(
                        "Switch Between Bake, A/B and _Live",
                        "Shortcut+J",
                        () -> view.bake()
                                .get()
                                .ifPresent(bake -> view.showBakeIn(bake.part().next()))),
                items.item("_Stop", "Shortcut+Alt+J", () -> view.bake().set(Optional.empty())));
        whilePlaying.forEach(item -> item.disableProperty().bind(view.bake().map(Optional::isEmpty)));
        Menu menu = new Menu(
                "B_ake", null, items.item("_Play a Bake…", "Shortcut+Shift+J", () -> BakeWindow.chooseAndPlay(bench)));
        menu.getItems().addAll(whilePlaying);
        return menu;
    }

    private Menu bookmarks() {
        Menu menu = new Menu("Camera B_ookmarks");
        Bookmarks bookmarks = new Bookmarks(bench.settings());
        ObjectProperty<Camera> camera = bench.view().camera();
        List<MenuItem> places = IntStream.range(0, Bookmarks.MOST)
                .mapToObj(i -> items.item(
                        "",
                        "Alt+" + (i + 1),
                        () -> bookmarks.all().stream().skip(i).findFirst().ifPresent(camera::set)))
                .toList();
        Runnable name = () -> {
            List<Camera> all = bookmarks.all();
            for (int i = 0; i < places.size(); i++) {
                places.get(i).setVisible(i < all.size());
                places.get(i)
                        .setText(
                                i < all.size()
                                        ? String.format(
                                                Locale.ROOT,
                                                "%s, towards %03d°",
                                                all.get(i).view(),
                                                Math.floorMod(
                                                        Math.round(all.get(i).bearing()), 360))
                                        : "");
            }
        };
        name.run();
        menu.getItems().addAll(places);
        menu.getItems()
                .addAll(
                        items.item("_Bookmark This Camera", "Shortcut+B", () -> {
                            bookmarks.add(camera.get());
                            name.run();
                        }),
                        items.item("_Forget All Bookmarks", "Shortcut+Alt+B", () -> {
                            bookmarks.clear();
                            name.run();
                        }));
        return menu;
    }
}
