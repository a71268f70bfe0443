package spindrift.editor.job;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Parts;
import spindrift.editor.storage.FileKind;
import spindrift.editor.workbench.Workbench;
import spindrift.presets.disk.WholeFile;
import spindrift.preview.asset.Picture;
import spindrift.preview.export.ContactSheet;
import spindrift.preview.export.Take;

/** The window that draws and shows the contact sheet. */
final class SheetWindow extends JobWindow {
    private static final int CELL_WIDTH = 480;
    private static final int CELL_HEIGHT = 270;

    private final Workbench bench;
    private final ImageView sheet = new ImageView();
    private final HBox tools = Parts.bar(chore);

    SheetWindow(Workbench bench, double height) {
        super("sheet");
        this.bench = bench;
        sheet.setId("sheet");
        sheet.setPreserveRatio(true);
        sheet.setManaged(false);
        Pane frame = new Pane(sheet);
        frame.setPrefHeight(height);
        sheet.fitWidthProperty().bind(frame.widthProperty());
        sheet.fitHeightProperty().bind(frame.heightProperty());
        setVgrow(frame, Priority.ALWAYS);
        getChildren().addAll(tools, frame);

        Take take = take(bench, 0, CELL_WIDTH, CELL_HEIGHT);
        chore.start(progress -> {
            Picture picture = ContactSheet.of(take, progress);
            return () -> present(picture);
        });
    }

    private void present(Picture picture) {
        sheet.setImage(Parts.image(picture));
        Button save = Parts.button("save-sheet", Feather.SAVE, "Save…", "Save the sheet as a PNG", () -> save(picture));
        tools.getChildren().add(0, save);
    }

    private void save(Picture picture) {
        Consumer<Path> write = file -> chore.start(progress -> {
            WholeFile.write(file, picture.toPng());
            return () -> {};
        });
        bench.disk().chooseFileToSave(FileKind.PNG, bench.file(), "sheet.png", write);
    }
}
