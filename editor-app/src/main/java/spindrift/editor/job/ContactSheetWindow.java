package spindrift.editor.job;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Widgets;
import spindrift.editor.storage.FileFilter;
import spindrift.pipeline.pictures.ContactSheet;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.presets.io.AtomicFile;
import spindrift.simulation.io.image.ArgbImage;

/** The window that renders and shows the contact sheet. */
final class ContactSheetWindow extends JobWindow {
    private static final int CELL_WIDTH = 480;
    private static final int CELL_HEIGHT = 270;

    private final EditorContext context;
    private final ImageView sheet = new ImageView();
    private final HBox tools = Widgets.bar(task);

    ContactSheetWindow(EditorContext context, double height) {
        super("sheet");
        this.context = context;
        sheet.setId("sheet");
        sheet.setPreserveRatio(true);
        sheet.setManaged(false);
        Pane frame = new Pane(sheet);
        frame.setPrefHeight(height);
        sheet.fitWidthProperty().bind(frame.widthProperty());
        sheet.fitHeightProperty().bind(frame.heightProperty());
        setVgrow(frame, Priority.ALWAYS);
        getChildren().addAll(tools, frame);

        PictureRequest request = pictureRequest(context, 0, CELL_WIDTH, CELL_HEIGHT);
        task.start(progress -> {
            ArgbImage picture = ContactSheet.of(request, progress);
            return () -> showSheet(picture);
        });
    }

    private void showSheet(ArgbImage picture) {
        sheet.setImage(Widgets.image(picture));
        Button save =
                Widgets.button("save-sheet", Feather.SAVE, "Save…", "Save the sheet as a PNG", () -> save(picture));
        tools.getChildren().add(0, save);
    }

    private void save(ArgbImage picture) {
        Consumer<Path> write = file -> task.start(progress -> {
            AtomicFile.write(file, picture.toPng());
            return () -> {};
        });
        context.fileTasks().chooseFileToSave(FileFilter.PNG, context.file(), "sheet.png", write);
    }
}
