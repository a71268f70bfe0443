package spindrift.editor.window;

import atlantafx.base.theme.PrimerDark;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import spindrift.editor.control.TextEntry;
import spindrift.editor.document.Dialogs;
import spindrift.editor.document.Disk;
import spindrift.editor.document.Document;
import spindrift.editor.document.FileActions;
import spindrift.editor.document.Settings;
import spindrift.editor.document.TableActions;
import spindrift.editor.panel.Inspector;
import spindrift.editor.panel.StatusBar;
import spindrift.editor.panel.Transport;
import spindrift.editor.panel.WarningBanner;
import spindrift.editor.viewport.PlaceGestures;
import spindrift.editor.viewport.RehearsalFeed;
import spindrift.editor.viewport.SceneryFeed;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.file.Opened;
import spindrift.preview.scenery.Scenery;

/** Puts the document, the panels and the viewport together on a stage. */
public final class EditorWindow {

    private final Stage stage;
    private final Settings settings;
    private final Document document;
    private final ViewState view = new ViewState();
    private final SceneryFeed scenery;
    private final Viewport viewport;
    private final RehearsalFeed rehearsal;
    private final FileActions files;
    private final Panes panes;

    /** Builds the window. {@code disk} runs all reading and writing, in order. */
    public EditorWindow(Stage stage, Opened opened, Dialogs dialogs, Settings settings, Executor disk) {
        this.stage = stage;
        this.settings = settings;
        document = new Document(opened);
        scenery = new SceneryFeed(document.value());
        ShipActions ships = new ShipActions(document, view);
        PlaceGestures places = new PlaceGestures(document, view);
        viewport = new Viewport(document.value(), scenery, view, ships, places, stage);
        viewport.sound().on().set(settings.flag("sound", true));
        rehearsal = new RehearsalFeed(document.value(), scenery);
        files = new FileActions(document, settings, new Disk(disk, dialogs));
        TableActions tables = new TableActions(document, places.emitters(), new Disk(disk, dialogs));
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());

        WarningBanner warnings = new WarningBanner("warnings");
        warnings.show(opened.warnings());
        files.setOnOpened(next -> {
            warnings.show(next.warnings());
            view.rewind();
            view.resetCamera();
            ships.leaveHelm();
            ships.pick(-1);
        });
        WarningBanner problems = new WarningBanner("problems");
        scenery.made()
                .map(made -> made.map(Scenery::problems).orElse(List.of()))
                .subscribe(problems::show);
        VBox centre = new VBox(warnings, problems, viewport, new Transport(document, view, viewport.frame()));
        VBox.setVgrow(viewport, Priority.ALWAYS);
        Inspector inspector = new Inspector(document, ships, places, viewport);
        panes = new Panes(
                centre, inspector, new Tools(document, viewport, scenery, rehearsal, tables, inspector), settings);

        BorderPane root = new BorderPane(panes.root());
        root.setTop(new Menus(stage, document, files, settings, view, ships, viewport.sound(), tables, panes).build());
        root.setBottom(new StatusBar(document, viewport.frame(), scenery.busy()));
        stage.setScene(scene(root));
        prepareStage();
    }

    public Document document() {
        return document;
    }

    public ViewState view() {
        return view;
    }

    public Viewport viewport() {
        return viewport;
    }

    private Scene scene(Parent root) {
        Scene scene = new Scene(root);
        scene.getStylesheets()
                .add(Objects.requireNonNull(EditorWindow.class.getResource("editor.css"))
                        .toExternalForm());
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), document::redo);
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            // Later, so that the program that the file came from is not held up by a question about saving.
            dropped.stream().findFirst().ifPresent(file -> Platform.runLater(() -> files.open(file.toPath())));
        });
        return scene;
    }

    private void prepareStage() {
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> (document.dirty().getValue() ? "*" : "") + document.title() + " — Spindrift",
                        document.dirty(),
                        document.file(),
                        document.value()));
        WindowSize size = new WindowSize(stage, settings);
        size.restore();
        stage.setOnShown(event -> viewport.requestFocus());
        stage.setOnCloseRequest(event -> {
            event.consume();
            TextEntry.finishTyping(stage.getScene());
            files.afterAsking(stage::close);
        });
        stage.setOnHiding(event -> {
            panes.remember();
            size.remember();
            settings.put("sound", viewport.sound().on().get());
            settings.store();
            rehearsal.close();
            scenery.close();
            viewport.close();
        });
    }
}
