package spindrift.editor.window;

import java.nio.file.Path;
import java.util.List;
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
import spindrift.editor.outliner.Outliner;
import spindrift.editor.outliner.SceneCommands;
import spindrift.editor.scene.SceneSelection;
import spindrift.editor.storage.FileActions;
import spindrift.editor.tool.Tool;

/** The menu bar, which also holds the keyboard shortcuts. */
record MainMenuBar(
        MenuItems items,
        EditorContext context,
        ToolMenus toolMenus,
        Inspector inspector,
        Outliner outliner,
        Runnable newWindow,
        Runnable openGallery,
        Runnable openPalette) {
    private static final String CONTROLS = """
            Viewport
            Drag to orbit, Shift-drag to pan, scroll to zoom, F to reset.

            Outliner
            Ctrl-click or Shift-click selects several, and the inspector then edits them all. Double-click or F2 renames, \
            Shift+D duplicates, H hides, S solos, and F points the camera at it.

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

    void fill(MenuBar bar) {
        bar.getMenus()
                .addAll(
                        fileMenu(),
                        editMenu(),
                        sceneMenu(),
                        new ViewMenu(items, context, toolMenus.panes(), toolMenus.jobs()).build());
        bar.getMenus().addAll(toolMenus.build());
        Runnable showControls = () -> context.fileTasks().dialogs().showNote("Controls", CONTROLS);
        bar.getMenus().add(new Menu("_Help", null, items.item("_Controls", "F1", showControls)));
        bar.setUseSystemMenuBar(true);
    }

    private Menu sceneMenu() {
        SceneSelection scene = context.scene();
        SceneCommands commands = new SceneCommands(context);
        Menu add = MenuItems.of("_Add", commands.additionItems());
        add.setOnShowing(event -> add.getItems().setAll(commands.additionItems()));
        List<MenuItem> onEntries = List.of(
                items.item("_Duplicate", scene.edits()::duplicate),
                items.item("D_elete", "Shortcut+Shift+Delete", scene.edits()::delete));
        onEntries.forEach(
                item -> item.disableProperty().bind(scene.edits().hasEntries().map(any -> !any)));
        MenuItem helm = items.item("Take or Leave the Hel_m", "Shortcut+Enter", context.ships()::toggleHelm);
        helm.disableProperty().bind(context.ships().selection().isEmpty());
        return new Menu(
                "_Scene",
                null,
                add,
                items.item("_Rename", outliner::rename),
                onEntries.get(0),
                onEntries.get(1),
                new SeparatorMenuItem(),
                items.item("_Hide or Show", commands::toggleHidden),
                items.item("_Solo", commands::toggleSolo),
                items.item("Sho_w All", commands::showAll),
                items.item("_Point the Camera at It", commands::frameSelection),
                new SeparatorMenuItem(),
                items.item("Add a Sh_ip", "Shortcut+Shift+A", context.ships()::add),
                helm,
                items.item("Right _Capsized Ships", "Shortcut+Shift+R", context.ships()::rightCapsized));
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
                items.item("Open from the _Library…", "Shortcut+Shift+O", openGallery),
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
                items.item("Undo _History", () -> toolMenus.show(Tool.HISTORY)),
                new SeparatorMenuItem(),
                items.item("_Copy the Keys, Ramp or Table", "Shortcut+C", unlessTyping(toolMenus.tools()::copy)),
                items.item("_Paste", "Shortcut+V", unlessTyping(toolMenus.tools()::paste)),
                new SeparatorMenuItem(),
                items.item("_Search All Settings", "Shortcut+F", () -> {
                    toolMenus.panes().inspectorShown().set(true);
                    inspector.search("");
                }),
                items.item("Co_mmand Palette…", "Shortcut+P", openPalette));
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
