package spindrift.editor.window;

import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Chore;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.FileKind;
import spindrift.editor.document.Scratch;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.file.WholeFile;
import spindrift.presets.form.Decimals;
import spindrift.preview.Quality;
import spindrift.preview.asset.Picture;
import spindrift.preview.bake.BakeSettings;
import spindrift.preview.draw.Marks;
import spindrift.preview.draw.Shot;
import spindrift.preview.export.ContactSheet;
import spindrift.preview.export.Sequence;
import spindrift.preview.export.Take;

/** The windows in which bakes are made, and stills, sequences and the contact sheet from the viewport's camera. */
final class Exports {
    private static final int CELL_WIDTH = 480;
    private static final int CELL_HEIGHT = 270;

    private final Stage owner;
    private final Workbench bench;
    private final Scratch<ExportSettings> settings = new Scratch<>(ExportSettings.FORM.defaults());
    private final Scratch<BakeSettings> bakeSettings = new Scratch<>(BakeSettings.FORM.defaults());

    Exports(Stage owner, Workbench bench) {
        this.owner = owner;
        this.bench = bench;
    }

    void showBake() {
        BakeWindow.show(owner, bench, bakeSettings);
    }

    void showPictures() {
        bench.viewport()
                .frame()
                .getValue()
                .ifPresent(frame -> Field.of(settings, ExportSettings.FROM).apply("", Decimals.round(frame.time(), 2)));
        Chore chore = new Chore("export");
        Label done = Parts.label("Taken from the viewport's camera, layer and quality.", "hint");
        done.setId("exported");
        HBox buttons = Parts.bar(
                Parts.button(
                        "export-still",
                        Feather.IMAGE,
                        "Still…",
                        "One PNG",
                        () -> film(FileKind.PNG, false, chore, done)),
                Parts.button(
                        "export-frames",
                        Feather.LAYERS,
                        "Frames…",
                        "Numbered PNG files",
                        () -> film(FileKind.PNG, true, chore, done)),
                Parts.button(
                        "export-movie",
                        Feather.FILM,
                        "MP4…",
                        "A movie; it needs ffmpeg on the PATH",
                        () -> film(FileKind.MOVIE, true, chore, done)));
        buttons.disableProperty().bind(bench.scenery().busy());
        JobWindow.show(owner, "Export pictures", new VBox(Rows.of(settings), buttons, chore, done), chore, 400);
    }

    private void film(FileKind kind, boolean moving, Chore chore, Label done) {
        ExportSettings chosen = settings.get();
        Take take = take(
                chosen.get(ExportSettings.FROM),
                chosen.get(ExportSettings.WIDTH).intValue(),
                chosen.get(ExportSettings.HEIGHT).intValue());
        Sequence sequence =
                new Sequence(take, moving ? chosen.get(ExportSettings.SECONDS) : 0, chosen.get(ExportSettings.RATE));
        bench.disk()
                .chooseFileToSave(
                        kind,
                        bench.document().file().getValue(),
                        "sea." + kind.extensions().get(0),
                        file -> chore.start(progress -> {
                            sequence.write(file, progress);
                            return () -> done.setText("Wrote " + sequence.frames()
                                    + (sequence.frames() == 1 ? " picture" : " frames") + " as " + file.getFileName());
                        }));
    }

    void showSheet() {
        if (bench.scenery().made().getValue().isEmpty()) {
            return;
        }
        Take take = take(0, CELL_WIDTH, CELL_HEIGHT);
        Chore chore = new Chore("sheet");
        ImageView sheet = new ImageView();
        sheet.setId("sheet");
        sheet.setPreserveRatio(true);
        sheet.setManaged(false);
        Pane frame = new Pane(sheet);
        frame.setPrefHeight(0.75 * owner.getHeight());
        sheet.fitWidthProperty().bind(frame.widthProperty());
        sheet.fitHeightProperty().bind(frame.heightProperty());
        VBox.setVgrow(frame, Priority.ALWAYS);
        HBox tools = Parts.bar(chore);
        JobWindow.show(owner, "Contact sheet", new VBox(tools, frame), chore, 1.25 * owner.getHeight());
        chore.start(progress -> {
            Picture picture = ContactSheet.of(take, progress);
            return () -> {
                sheet.setImage(Parts.image(picture));
                tools.getChildren()
                        .add(
                                0,
                                Parts.button(
                                        "save-sheet",
                                        Feather.SAVE,
                                        "Save…",
                                        "Save the sheet as a PNG",
                                        () -> bench.disk()
                                                .chooseFileToSave(
                                                        FileKind.PNG,
                                                        bench.document().file().getValue(),
                                                        "sheet.png",
                                                        file -> chore.start(unused -> {
                                                            WholeFile.write(file, picture.toPng());
                                                            return () -> {};
                                                        }))));
            };
        });
    }

    private Take take(double time, int width, int height) {
        ViewState view = bench.viewport().view();
        return new Take(
                view.shown(bench.document().get()),
                bench.scenery().made().getValue().orElseThrow(),
                view.tier().get().quality().orElse(Quality.NORMAL),
                time,
                new Shot(view.camera().get(), view.display().get(), Marks.NONE, width, height));
    }
}
