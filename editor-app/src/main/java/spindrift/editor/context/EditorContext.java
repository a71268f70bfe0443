package spindrift.editor.context;

import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Stage;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.document.Document;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.FileActions;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.viewport.PinGestures;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.file.Opened;

/** One window's document, with its disk and its viewport. */
public record EditorContext(
        Document document,
        FileTaskQueue disk,
        EditorSettings settings,
        FileActions files,
        ShipActions ships,
        PinGestures places,
        LiveAssets assets,
        Viewport viewport)
        implements AutoCloseable {

    public static EditorContext open(Opened opened, FileTaskQueue disk, EditorSettings settings, Stage stage) {
        Document document = new Document(opened);
        ViewState view = new ViewState();
        LiveAssets assets = new LiveAssets(document.value());
        ShipActions ships = new ShipActions(document, view);
        PinGestures places = new PinGestures(document, view);
        Viewport viewport = new Viewport(document.value(), assets, view, ships, places, stage);
        FileActions files = new FileActions(document, settings, disk);
        return new EditorContext(document, disk, settings, files, ships, places, assets, viewport);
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
        assets.close();
    }
}
