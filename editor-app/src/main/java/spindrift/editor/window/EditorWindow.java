package spindrift.editor.window;

import atlantafx.base.theme.PrimerDark;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import spindrift.editor.control.TextEntry;
import spindrift.editor.document.Document;
import spindrift.editor.inspector.Inspector;
import spindrift.editor.job.Jobs;
import spindrift.editor.library.LibraryPanel;
import spindrift.editor.storage.Autosave;
import spindrift.editor.storage.Dialogs;
import spindrift.editor.storage.Disk;
import spindrift.editor.storage.FileWatch;
import spindrift.editor.storage.Settings;
import spindrift.editor.tool.Tools;
import spindrift.editor.viewport.Transport;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.editor.workbench.Workbench;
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

    private final Usher usher;

    /** Builds the window. {@code disk} runs all reading and writing, in order. */
    public EditorWindow(Stage stage, Opened opened, Dialogs dialogs, Settings settings, Executor disk) {
        this.stage = stage;
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        bench = Workbench.open(opened, new Disk(disk, dialogs), settings, stage);
        Jobs jobs = new Jobs(stage, bench);
        Inspector inspector = new Inspector(bench, this::showList);
        Tools tools = new Tools(bench, inspector::showEmitter, this::show, jobs::checkFolder);
        reference = new ReferencePanel(bench.disk(), color -> {
            showList("ramps");
            tools.ramps().takeColor(color);
        });
        LibraryPanel library = new LibraryPanel(document(), bench.files(), view(), settings, dialogs);
        Panes panes = new Panes(centre(), library, inspector, tools, settings);
        usher = new Usher(bench, tools, inspector, panes);
        library.work().wanted().bind(panes.libraryShown());
        onClose.addAll(List.of(bench::close, tools::close, library.work()::close, panes::remember));

        Items items = new Items(stage);
        ToolMenus toolMenus = new ToolMenus(items, bench, tools, panes, library, reference, jobs);
        Runnable newWindow = () -> open(Opened.of(Preset.defaults()), settings, disk);
        BorderPane root = new BorderPane(panes.root());
        root.setTop(new Menus(items, bench, toolMenus, inspector, newWindow).build());
        root.setBottom(
                new StatusBar(document(), viewport().frame(), bench.scenery().busy()));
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
        usher.showList(id);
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
        scene.getStylesheets().add(resource("editor.css"));
        new WindowInput(bench, reference).install(scene);
        return scene;
    }

    private static String resource(String name) {
        return Objects.requireNonNull(EditorWindow.class.getResource(name)).toExternalForm();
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
        stage.getIcons().add(new Image(resource("icon.png")));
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
