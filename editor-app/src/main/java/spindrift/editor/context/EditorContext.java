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

/** The objects that the parts of one window share. */
public record EditorContext(
        Document document,
        FileTaskQueue fileTasks,
        EditorSettings settings,
        FileActions files,
        ShipActions ships,
        PinGestures pins,
        LiveAssets assets,
        Viewport viewport)
        implements AutoCloseable {

    public static EditorContext open(Opened opened, FileTaskQueue fileTasks, EditorSettings settings, Stage stage) {
        Document document = new Document(opened);
        ViewState view = new ViewState();
        LiveAssets assets = new LiveAssets(document.value());
        ShipActions ships = new ShipActions(document, view);
        PinGestures pins = new PinGestures(document, view);
        Viewport viewport = new Viewport(document.value(), assets, view, ships, pins, stage);
        FileActions files = new FileActions(document, settings, fileTasks);
        return new EditorContext(document, fileTasks, settings, files, ships, pins, assets, viewport);
    }

    public ViewState view() {
        return viewport.view();
    }

    /** Returns the preset's file. File choosers open in its folder. */
    public Optional<Path> file() {
        return document.file().getValue();
    }

    @Override
    public void close() {
        viewport.close();
        assets.close();
    }
}
