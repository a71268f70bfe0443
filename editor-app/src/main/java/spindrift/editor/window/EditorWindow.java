package spindrift.editor.window;

import atlantafx.base.theme.PrimerDark;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import spindrift.editor.control.TextEntry;
import spindrift.editor.document.Autosave;
import spindrift.editor.document.Dialogs;
import spindrift.editor.document.Disk;
import spindrift.editor.document.Document;
import spindrift.editor.document.FileActions;
import spindrift.editor.document.FileKind;
import spindrift.editor.document.FileWatch;
import spindrift.editor.document.Settings;
import spindrift.editor.document.TableActions;
import spindrift.editor.library.LibraryPanel;
import spindrift.editor.panel.Inspector;
import spindrift.editor.panel.ReferencePanel;
import spindrift.editor.panel.StatusBar;
import spindrift.editor.panel.Transport;
import spindrift.editor.panel.WarningBanner;
import spindrift.editor.viewport.PlaceGestures;
import spindrift.editor.viewport.SceneryFeed;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.preview.check.Spot;
import spindrift.preview.scenery.Scenery;

/** Puts the document, the panels and the viewport together on a stage. */
public final class EditorWindow {
    private static final Color BACKGROUND = Color.web("#171c22");

    private final Stage stage;
    private final Workbench bench;
    private final WarningBanner warnings = new WarningBanner("warnings");
    private final Deque<Runnable> onClose = new ArrayDeque<>();
    private final ReferencePanel reference;
    private final Tools tools;
    private final Usher usher;

    /** Builds the window. {@code disk} runs all reading and writing, in order. */
    public EditorWindow(Stage stage, Opened opened, Dialogs dialogs, Settings settings, Executor disk) {
        this.stage = stage;
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        Document document = new Document(opened);
        ViewState view = new ViewState();
        Disk files = new Disk(disk, dialogs);
        SceneryFeed scenery = new SceneryFeed(document.value());
        ShipActions ships = new ShipActions(document, view);
        PlaceGestures places = new PlaceGestures(document, view);
        Viewport viewport = new Viewport(document.value(), scenery, view, ships, places, stage);
        bench = new Workbench(
                document,
                files,
                settings,
                new FileActions(document, settings, files),
                new TableActions(document, places.emitters(), files),
                ships,
                scenery,
                viewport);
        onClose.addAll(List.of(viewport::close, scenery::close));

        Inspector inspector = new Inspector(document, ships, places, viewport, this::showList);
        tools = new Tools(bench, inspector::showEmitter, this::show);
        reference = new ReferencePanel(files, color -> {
            tools.show(tools.ramps());
            tools.ramps().takeColor(color);
        });
        LibraryPanel library = new LibraryPanel(document, bench.files(), view, settings, dialogs);
        Panes panes = new Panes(centre(), library, inspector, tools, settings);
        usher = new Usher(bench, tools, inspector, panes);
        library.work().wanted().bind(panes.libraryShown());
        onClose.addAll(List.of(tools::close, library.work()::close, panes::remember));

        Items items = new Items(stage);
        ToolMenus toolMenus = new ToolMenus(items, bench, tools, panes, library, reference, new Exports(stage, bench));
        BorderPane root = new BorderPane(panes.root());
        root.setTop(new Menus(
                        items,
                        bench,
                        toolMenus,
                        inspector,
                        () -> open(new Opened(Preset.defaults(), Optional.empty(), List.of()), settings, disk))
                .build());
        root.setBottom(new StatusBar(document, viewport.frame(), scenery.busy()));
        stage.setScene(scene(root));
        warnings.show(opened.warnings());
        guardTheWork();
        prepareStage();
    }

    /** Shows a new window. */
    static EditorWindow open(Opened opened, Settings settings, Executor disk) {
        Stage stage = new Stage();
        EditorWindow window = new EditorWindow(stage, opened, new WindowDialogs(stage), settings, disk);
        stage.show();
        return window;
    }

    public Document document() {
        return bench.document();
    }

    public ViewState view() {
        return bench.view();
    }

    public Viewport viewport() {
        return bench.viewport();
    }

    void show(Spot spot) {
        usher.show(spot);
    }

    /** Offers the edits that a crash left, if there are any. */
    void offerRecovery() {
        bench.files().offerRecovery(autosaves());
    }

    private Path autosaves() {
        return bench.settings().folder().resolve("autosave");
    }

    private void showList(String id) {
        tools.showList(id);
    }

    private Node centre() {
        WarningBanner problems = new WarningBanner("problems");
        bench.scenery()
                .made()
                .map(made -> made.map(Scenery::problems).orElse(List.of()))
                .subscribe(problems::show);
        WarningBanner faults = new WarningBanner("faults");
        viewport().faults().subscribe(faults::show);
        SplitPane pictures = new SplitPane(viewport());
        reference.shown().subscribe((was, shown) -> {
            pictures.getItems().setAll(shown ? List.of(viewport(), reference) : List.of(viewport()));
            pictures.setDividerPositions(0.64);
        });
        VBox.setVgrow(pictures, Priority.ALWAYS);
        return new VBox(warnings, problems, faults, pictures, new Transport(document(), viewport()));
    }

    private void guardTheWork() {
        Autosave autosave = new Autosave(
                document(), autosaves(), message -> Platform.runLater(() -> warnings.show(List.of(message))));
        FileWatch watch = new FileWatch(document(), bench.disk(), warnings::show);
        onClose.addAll(List.of(autosave::close, watch::close));
        bench.files().setOnRecovered(autosave::copyThen);
        bench.files().setOnOpened(next -> {
            warnings.show(next.warnings());
            view().rewind();
            view().resetCamera();
            view().inStorm().set(true);
            view().bake().set(Optional.empty());
            bench.ships().leaveHelm();
            bench.ships().pick(-1);
        });
    }

    private Scene scene(Parent root) {
        root.getStyleClass().add("main");
        Scene scene = new Scene(root, BACKGROUND);
        scene.getStylesheets()
                .add(Objects.requireNonNull(EditorWindow.class.getResource("editor.css"))
                        .toExternalForm());
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), document()::redo);
        // Lists and scroll panes would keep the space bar to themselves.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && !(event.getTarget() instanceof TextInputControl)) {
                view().togglePlaying();
                event.consume();
            }
        });
        // A space or a full stop that is typed is not also a shortcut.
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof TextInputControl
                    && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.PERIOD)) {
                event.consume();
            }
        });
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            // Later, so that the program that the file came from is not held up by a question about saving.
            dropped.stream().findFirst().ifPresent(file -> Platform.runLater(() -> take(file)));
        });
        return scene;
    }

    /** A picture is pinned as the reference; anything else is taken for a preset. */
    private void take(File dropped) {
        if (FileKind.PICTURE
                .extensions()
                .contains(dropped.getName().replaceAll(".*\\.", "").toLowerCase(Locale.ROOT))) {
            reference.pin(dropped.toPath());
        } else {
            bench.files().open(dropped.toPath());
        }
    }

    private void prepareStage() {
        Document document = document();
        Settings settings = bench.settings();
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> (document.dirty().getValue() ? "*" : "") + document.title() + " — Spindrift",
                        document.dirty(),
                        document.file(),
                        document.value()));
        viewport().sound().on().set(settings.flag("sound", true));
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(EditorWindow.class.getResource("icon.png"))
                        .toExternalForm()));
        WindowSize size = new WindowSize(stage, settings);
        size.restore();
        stage.setOnShown(event -> viewport().requestFocus());
        stage.setOnCloseRequest(event -> {
            event.consume();
            TextEntry.finishTyping(stage.getScene());
            bench.files().afterAsking(stage::close);
        });
        stage.setOnHiding(event -> {
            onClose.forEach(Runnable::run);
            size.remember();
            settings.put("sound", viewport().sound().on().get());
            settings.store();
        });
    }
}
