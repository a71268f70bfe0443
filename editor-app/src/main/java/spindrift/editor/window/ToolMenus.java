package spindrift.editor.window;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tab;
import spindrift.editor.context.EditorContext;
import spindrift.editor.job.JobWindows;
import spindrift.editor.library.LibraryPanel;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.tool.ComparePanel;
import spindrift.editor.tool.ToolTabs;
import spindrift.editor.viewport.ShipActions;
import spindrift.simulation.io.sound.SoundReader;

/** The Ships, Sound and Tools menus. */
record ToolMenus(
        MenuItems items,
        EditorContext context,
        ToolTabs tools,
        SplitLayout panes,
        LibraryPanel library,
        ReferencePanel reference,
        JobWindows jobs) {
    List<Menu> build() {
        return List.of(ships(), sound(), toolsMenu());
    }

    private Menu ships() {
        ShipActions ships = context.ships();
        List<MenuItem> forSelected = List.of(
                items.item("_Remove the Selected Ship", "Shortcut+Shift+Delete", ships::remove),
                items.item("Take or Leave the _Helm", "Shortcut+Enter", ships::toggleHelm));
        forSelected.forEach(
                item -> item.disableProperty().bind(ships.selection().cannotRemove()));
        Menu menu = new Menu("_Ships", null, items.item("_Add a Ship", "Shortcut+Shift+A", ships::add));
        menu.getItems().addAll(forSelected);
        return menu;
    }

    private Menu sound() {
        return new Menu(
                "S_ound",
                null,
                items.toggle(
                        "_Sound On", "Shortcut+M", context.viewport().sound().on()),
                new SeparatorMenuItem(),
                items.item("_Import Emitter Tables…", "Shortcut+Shift+I", tools.tables()::importCsv),
                items.item("_Export Emitter Tables…", "Shortcut+Shift+E", tools.tables()::exportCsv),
                items.item("_Measure a Sound File…", "Shortcut+Shift+M", this::meterFile));
    }

    private void meterFile() {
        FileTaskQueue fileTasks = context.fileTasks();
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.SOUND, context.file())
                .ifPresent(file -> fileTasks.run(
                        "Could not read " + file.getFileName(),
                        () -> SoundReader.measure(file.toString()),
                        level -> fileTasks.dialogs().showNote(file.getFileName().toString(), level.toString())));
    }

    private Menu toolsMenu() {
        ComparePanel compare = tools.compare();
        List<MenuItem> tabs = new ArrayList<>();
        List<Tab> inShortcutOrder = tools.tabsInShortcutOrder();
        for (Tab tab : tools.getTabs()) {
            tabs.add(items.item(tab.getText(), tabKey(inShortcutOrder.indexOf(tab)), () -> {
                panes.toolsShown().set(true);
                tools.getSelectionModel().select(tab);
            }));
        }
        return new Menu(
                "_Tools",
                null,
                MenuItems.of("_Open", tabs),
                MenuItems.of(
                        "_Compare",
                        List.of(
                                items.item("With the _Saved File", "Shortcut+D", compare::withSaved),
                                items.item("With a S_napshot", "Shortcut+Shift+D", compare::withSnapshot),
                                items.item("With Another _File…", compare::withFile),
                                items.item("With the _Library's Selected Preset", library::compare),
                                items.item("Sto_p", compare::stop))),
                MenuItems.of("From the Library's Selected _Preset", library.takeSectionItems()),
                items.item("Choose Your _Library Folder…", "Shortcut+Shift+L", library::chooseFolder),
                new SeparatorMenuItem(),
                items.item("Import a _Gradient into the Ramp…", "Shortcut+G", tools.ramps()::importGradient),
                items.item("Sa_ve or Delete the Ramp as a Swatch", "Shortcut+Shift+G", tools.ramps()::toggleSwatch),
                items.item("Open a _Reference Photo…", "Shortcut+R", reference::choose),
                items.item("Contact _Sheet…", "Shortcut+Shift+T", jobs::showContactSheet),
                items.item("Check a _Folder of Presets…", "Shortcut+Shift+P", jobs::checkFolder));
    }

    /** Returns F2 to F12, and then the same keys with Shift. */
    private static String tabKey(int index) {
        return (index < 11 ? "F" : "Shift+F") + (index % 11 + 2);
    }
}
