package spindrift.editor.window;

import java.nio.file.Path;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import spindrift.editor.context.EditorContext;
import spindrift.editor.document.Document;
import spindrift.editor.inspector.Inspector;
import spindrift.editor.job.JobWindows;
import spindrift.editor.storage.FileActions;
import spindrift.presets.file.Library;

/** The menu bar, which also holds the keyboard shortcuts. */
record MainMenuBar(
        MenuItems items, EditorContext context, ToolMenus toolMenus, Inspector inspector, Runnable newWindow) {
    private static final String CONTROLS = """
            Viewport
            Drag to orbit, Shift-drag to pan, scroll to zoom, F to reset.

            Ships
            Click selects one, and a double-click on the sea adds one. Drag the selected ship to move it, or its \
            ring to turn it. At the helm A and D steer, W and S set sail, Q and E aim and fire, and B throws barrels.

            Curves and ramps
            Double-click adds a key or stop. Delete, or dragging it off, removes it. Alt-drag duplicates it. \
            On a curve, scroll zooms, a drag on the background pans, a drag along the bottom sets the force, and F zooms to fit.

            Keys
            The diamond beside a setting keys it at the current force. From then on, an edit at another force adds a key there.

            Every drag
            Shift is ten times finer, Ctrl snaps, Esc cancels. The arrow keys nudge.

            Numbers
            Click to type, or drag sideways to scrub. Both can go beyond the slider.""";

    MenuBar build() {
        MenuBar bar = new MenuBar(
                fileMenu(), editMenu(), new ViewMenu(items, context, toolMenus.panes(), toolMenus.jobs()).build());
        bar.getMenus().addAll(toolMenus.build());
        Runnable showControls = () -> context.fileTasks().dialogs().showNote("Controls", CONTROLS);
        bar.getMenus().add(new Menu("_Help", null, items.item("_Controls", "F1", showControls)));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private Menu fileMenu() {
        FileActions files = context.files();
        return new Menu(
                "_File",
                null,
                items.item("_New", "Shortcut+N", files::createNew),
                items.item("New C_hild of This Preset", files::createChild),
                items.item("New _Window", "Shortcut+Shift+N", newWindow),
                items.item("_Open…", "Shortcut+O", files::open),
                recentMenu(),
                MenuItems.of(
                        "Open from the _Library",
                        Library.names().stream()
                                .map(name -> items.plain(name, () -> files.openFromLibrary(name)))
                                .toList()),
                new SeparatorMenuItem(),
                items.item("_Save", "Shortcut+S", files::save),
                items.item("Save _As…", "Shortcut+Shift+S", files::saveAs),
                exportMenu(),
                items.toggle(
                        "L_ive Link to the Game",
                        "Shortcut+Shift+K",
                        toolMenus.jobs().liveLink().on()),
                new SeparatorMenuItem(),
                // On macOS the application menu has Cmd+Q already, and closes every window.
                items.item(
                        "_Close",
                        MenuItems.IS_MAC ? "Shortcut+W" : "Shortcut+Q",
                        () -> files.confirmDiscardThen(items.stage()::close)));
    }

    private Menu exportMenu() {
        JobWindows jobs = toolMenus.jobs();
        return new Menu(
                "_Export",
                null,
                items.item("_Game Engine…", "Shortcut+Shift+X", jobs::exportForEngine),
                items.item("_Baked Textures…", "Shortcut+Shift+B", jobs::bake),
                items.item("_Pictures…", "Shortcut+E", jobs::exportPictures));
    }

    private Menu recentMenu() {
        Menu recent = new Menu("Open _Recent");
        ObservableList<Path> paths = context.settings().recentFiles();
        Runnable fill = () -> {
            recent.getItems()
                    .setAll(paths.stream()
                            .map(file -> items.plain(
                                    file.getFileName() + "  —  " + file.getParent(),
                                    () -> context.files().open(file)))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        };
        paths.subscribe(fill);
        fill.run();
        return recent;
    }

    private Menu editMenu() {
        Document document = context.document();
        return new Menu(
                "_Edit",
                null,
                historyItem("Undo", "Shortcut+Z", document.undoName(), document::undo),
                historyItem("Redo", "Shortcut+Shift+Z", document.redoName(), document::redo),
                new SeparatorMenuItem(),
                items.item("_Copy the Keys, Ramp or Table", "Shortcut+C", unlessTyping(toolMenus.tools()::copy)),
                items.item("_Paste", "Shortcut+V", unlessTyping(toolMenus.tools()::paste)),
                new SeparatorMenuItem(),
                items.item("_Search All Settings", "Shortcut+F", () -> {
                    toolMenus.panes().inspectorShown().set(true);
                    inspector.focusSearch();
                }));
    }

    /** While the user is typing, Copy and Paste act on the text. */
    private Runnable unlessTyping(Runnable action) {
        return () -> {
            if (!(items.stage().getScene().getFocusOwner() instanceof TextInputControl)) {
                action.run();
            }
        };
    }

    private MenuItem historyItem(String verb, String keys, ObservableValue<String> step, Runnable action) {
        MenuItem item = items.item(verb, keys, action);
        item.textProperty().bind(step.map(name -> (verb + " " + name).strip()));
        item.disableProperty().bind(step.map(String::isEmpty));
        return item;
    }
}
