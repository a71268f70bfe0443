package spindrift.editor.window;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import spindrift.editor.control.TextEntry;
import spindrift.editor.document.Disk;
import spindrift.editor.document.Document;
import spindrift.editor.document.FileActions;
import spindrift.editor.document.FileKind;
import spindrift.editor.document.Settings;
import spindrift.editor.document.TableActions;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.SoundDesk;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.file.Library;
import spindrift.preview.Quality;
import spindrift.preview.draw.Display;
import spindrift.preview.sound.SoundFile;
import spindrift.preview.world.Camera;
import spindrift.preview.world.View;

/** The menu bar, which also holds the keyboard shortcuts. */
record Menus(
        Stage stage,
        Document document,
        FileActions files,
        Settings settings,
        ViewState view,
        ShipActions ships,
        SoundDesk sound,
        TableActions tables,
        Panes panes) {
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
        return new MenuBar(fileMenu(), editMenu(), viewMenu(), shipsMenu(), soundMenu(), helpMenu());
    }

    private Menu fileMenu() {
        Menu library = new Menu("Open from the _Library");
        Library.names().forEach(name -> library.getItems().add(plainItem(name, () -> files.openFromLibrary(name))));
        return new Menu(
                "_File",
                null,
                item("_New", "Shortcut+N", files::createNew),
                item("_Open…", "Shortcut+O", files::open),
                recentMenu(),
                library,
                new SeparatorMenuItem(),
                item("_Save", "Shortcut+S", files::save),
                item("Save _As…", "Shortcut+Shift+S", files::saveAs),
                new SeparatorMenuItem(),
                item("_Quit", "Shortcut+Q", () -> files.afterAsking(stage::close)));
    }

    private Menu recentMenu() {
        Menu recent = new Menu("Open _Recent");
        Runnable fill = () -> {
            recent.getItems()
                    .setAll(settings.recentFiles().stream()
                            .map(file ->
                                    plainItem(file.getFileName() + "  —  " + file.getParent(), () -> files.open(file)))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        };
        settings.recentFiles().subscribe(fill);
        fill.run();
        return recent;
    }

    private Menu editMenu() {
        return new Menu(
                "_Edit",
                null,
                historyItem("Undo", "Shortcut+Z", document.undoName(), document::undo),
                historyItem("Redo", "Shortcut+Shift+Z", document.redoName(), document::redo));
    }

    private MenuItem historyItem(String verb, String keys, ObservableValue<String> step, Runnable action) {
        MenuItem item = item(verb, keys, action);
        item.textProperty().bind(step.map(name -> (verb + " " + name).strip()));
        item.disableProperty().bind(step.map(String::isEmpty));
        return item;
    }

    private Menu viewMenu() {
        Menu camera = choices("_Camera", View.values(), view.camera().map(Camera::view), view::lookFrom);
        for (int i = 0; i < camera.getItems().size(); i++) {
            camera.getItems().get(i).setAccelerator(KeyCombination.valueOf("Shortcut+" + (i + 1)));
        }
        Menu overlays = new Menu("S_how");
        overlays.getItems().addAll(Viewport.overlayItems(view));
        return new Menu(
                "_View",
                null,
                item("_Play or Pause", "Space", view::togglePlaying),
                item("_Step", "Period", view::step),
                item("Re_wind", "Home", view::rewind),
                new SeparatorMenuItem(),
                camera,
                item("_Reset the Camera", "Shortcut+0", view::resetCamera),
                choices("_Layer", Display.values(), view.display(), view.display()::set),
                overlays,
                choices("_Quality", Quality.values(), view.quality(), view.quality()::set),
                new SeparatorMenuItem(),
                toggle("_Inspector", "Shortcut+I", panes.inspectorShown()),
                toggle("_Keyframes and Ramps", "Shortcut+K", panes.toolsShown()));
    }

    private Menu shipsMenu() {
        List<MenuItem> forSelected = List.of(
                plainItem("Remove the Selected Ship", ships::remove),
                item("Take or Leave the _Helm", "Shortcut+Enter", ships::toggleHelm));
        forSelected.forEach(
                item -> item.disableProperty().bind(ships.selection().cannotRemove()));
        Menu menu = new Menu("_Ships", null, item("_Add a Ship", "Shortcut+Shift+A", ships::add));
        menu.getItems().addAll(forSelected);
        return menu;
    }

    private Menu soundMenu() {
        return new Menu(
                "S_ound",
                null,
                toggle("_Sound On", "Shortcut+M", sound.on()),
                new SeparatorMenuItem(),
                plainItem("Import Emitter Tables…", tables::importCsv),
                plainItem("Export Emitter Tables…", tables::exportCsv),
                plainItem("Meter a Sound File…", this::meterFile));
    }

    private void meterFile() {
        Disk disk = tables.disk();
        disk.dialogs()
                .chooseFileToOpen(FileKind.SOUND, document.file().getValue())
                .ifPresent(file -> disk.run(
                        "Could not read " + file.getFileName(),
                        () -> SoundFile.meter(file.toString()),
                        level -> disk.dialogs().showNote(file.getFileName().toString(), level.toString())));
    }

    private Menu helpMenu() {
        return new Menu(
                "_Help", null, item("_Controls", "F1", () -> new WindowDialogs(stage).showNote("Controls", CONTROLS)));
    }

    private <T> Menu choices(String title, T[] options, ObservableValue<T> current, Consumer<T> choose) {
        Menu menu = new Menu(title);
        ToggleGroup group = new ToggleGroup();
        for (T option : options) {
            RadioMenuItem item = new RadioMenuItem(option.toString());
            item.setToggleGroup(group);
            item.setOnAction(event -> choose.accept(option));
            current.subscribe(chosen -> item.setSelected(chosen.equals(option)));
            menu.getItems().add(item);
        }
        return menu;
    }

    private MenuItem toggle(String title, String keys, BooleanProperty flag) {
        CheckMenuItem item = new CheckMenuItem(title);
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.selectedProperty().bindBidirectional(flag);
        return item;
    }

    private MenuItem item(String title, String keys, Runnable action) {
        MenuItem item = plainItem(title, action);
        item.setMnemonicParsing(true);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }

    /** An item whose title may be a file's name, in which an underscore is only an underscore. */
    private MenuItem plainItem(String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            TextEntry.finishTyping(stage.getScene());
            action.run();
        });
        return item;
    }
}
