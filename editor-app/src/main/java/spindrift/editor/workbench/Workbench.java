package spindrift.editor.workbench;

import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Stage;
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.document.Document;
import spindrift.editor.storage.Disk;
import spindrift.editor.storage.FileActions;
import spindrift.editor.storage.Settings;
import spindrift.editor.viewport.PlaceGestures;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.file.Opened;

/** One window's document, with its disk and its viewport. */
public record Workbench(
        Document document,
        Disk disk,
        Settings settings,
        FileActions files,
        ShipActions ships,
        PlaceGestures places,
        SceneryFeed scenery,
        Viewport viewport)
        implements AutoCloseable {

    public static Workbench open(Opened opened, Disk disk, Settings settings, Stage stage) {
        Document document = new Document(opened);
        ViewState view = new ViewState();
        SceneryFeed scenery = new SceneryFeed(document.value());
        ShipActions ships = new ShipActions(document, view);
        PlaceGestures places = new PlaceGestures(document, view);
        Viewport viewport = new Viewport(document.value(), scenery, view, ships, places, stage);
        FileActions files = new FileActions(document, settings, disk);
        return new Workbench(document, disk, settings, files, ships, places, scenery, viewport);
    }

    public ViewState view() {
        return viewport.view();
    }

    /** The preset's own file, near which choosers open. */
    public Optional<Path> file() {
        return document.file().getValue();
    }

    @Override
    public void close() {
        viewport.close();
        scenery.close();
    }
}
