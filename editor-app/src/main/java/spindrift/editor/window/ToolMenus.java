package spindrift.editor.window;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import spindrift.editor.context.EditorContext;
import spindrift.editor.job.JobWindows;
import spindrift.editor.library.LibraryPanel;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.tool.ComparePanel;
import spindrift.editor.tool.Tool;
import spindrift.editor.tool.ToolTabs;
import spindrift.editor.tool.Workspace;
import spindrift.simulation.io.sound.SoundReader;

/** The Sound and Tools menus. */
record ToolMenus(
        MenuItems items,
        EditorContext context,
        ToolTabs tools,
        SplitLayout panes,
        LibraryPanel library,
        ReferencePanel reference,
        JobWindows jobs) {
    List<Menu> build() {
        return List.of(sound(), toolsMenu());
    }

    void show(Tool tool) {
        panes.toolsShown().set(true);
        tools.show(tool);
    }

    private Menu sound() {
        return new Menu(
                "S_ound",
                null,
                items.toggle(
                        "_Sound On", "Shortcut+M", context.viewport().sound().on()),
                new SeparatorMenuItem(),
                items.item("_Import Emitter Tables or Settings…", "Shortcut+Shift+I", tools.tables()::importCsv),
                items.item("_Export Emitter Tables…", "Shortcut+Shift+E", tools.tables()::exportCsv),
                items.item("Export Emitter Se_ttings…", tools.tables()::exportSettings),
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
        List<MenuItem> tabs = Arrays.stream(Tool.values())
                .map(tool -> items.item(
                        tool.toString(), tabKey(List.of(Tool.values()).indexOf(tool)), () -> show(tool)))
                .toList();
        List<MenuItem> workspaces = Arrays.stream(Workspace.values())
                .map(workspace -> items.item(workspace.toString(), () -> {
                    panes.toolsShown().set(true);
                    tools.show(workspace);
                }))
                .toList();
        return new Menu(
                "_Tools",
                null,
                MenuItems.of("_Workspace", workspaces),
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
                items.item(
                        "Import a _Gradient into the Ramp…",
                        "Shortcut+G",
                        () -> tools.ramps().importGradient()),
                items.item(
                        "Sa_ve or Delete the Ramp as a Swatch",
                        "Shortcut+Shift+G",
                        () -> tools.ramps().toggleSwatch()),
                items.item("Match a _Reference Photo…", "Shortcut+R", reference::choose),
                items.item("Contact _Sheet…", "Shortcut+Shift+T", jobs::showContactSheet),
                items.item("Check a _Folder of Presets…", "Shortcut+Shift+P", jobs::checkFolder));
    }

    /** Returns F2 to F12, and then the same keys with Shift. */
    private static String tabKey(int index) {
        return (index < 11 ? "F" : "Shift+F") + (index % 11 + 2);
    }
}
