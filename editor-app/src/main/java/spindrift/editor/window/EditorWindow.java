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
import spindrift.editor.background.UncaughtErrors;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.ValidatedTextField;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Document;
import spindrift.editor.inspector.Inspector;
import spindrift.editor.job.JobWindows;
import spindrift.editor.library.LibraryPanel;
import spindrift.editor.storage.Autosave;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.ExternalChangeWatcher;
import spindrift.editor.storage.FileDialogs;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.tool.ToolTabs;
import spindrift.editor.viewport.PlaybackBar;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.renderer.assets.SceneAssets;

/** Puts the document, the panels and the viewport together on a stage. */
public final class EditorWindow {
    private static final Color BACKGROUND = Color.web("#171c22");

    private final Stage stage;
    private final EditorContext bench;
    private final WarningBanner warnings = new WarningBanner("warnings");
    private final WarningBanner autosaveWarning = new WarningBanner("autosave-warning");
    private final Deque<Runnable> onClose = new ArrayDeque<>();
    private final ReferencePanel reference;

    private final FindingNavigator usher;

    /** Builds the window. {@code disk} runs all reading and writing, in order. */
    public EditorWindow(
            Stage stage,
            Opened opened,
            FileDialogs dialogs,
            EditorSettings settings,
            Executor disk,
            UncaughtErrors errors) {
        this.stage = stage;
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        bench = EditorContext.open(opened, new FileTaskQueue(disk, Platform::runLater, dialogs), settings, stage);
        JobWindows jobs = new JobWindows(stage, bench);
        Inspector inspector = new Inspector(bench, this::showList);
        ToolTabs tools = new ToolTabs(bench, inspector::showEmitter, this::show, jobs::checkFolder);
        reference = new ReferencePanel(bench.disk(), color -> {
            showList("ramps");
            tools.ramps().takeColor(color);
        });
        LibraryPanel library = new LibraryPanel(document(), bench.files(), view(), settings, dialogs);
        SplitLayout panes = new SplitLayout(centre(), library, inspector, tools, settings);
        usher = new FindingNavigator(bench, tools, inspector, panes);
        library.work().wanted().bind(panes.libraryShown());
        onClose.addAll(List.of(bench::close, tools::close, library.work()::close, panes::remember));

        MenuItems items = new MenuItems(stage);
        ToolMenus toolMenus = new ToolMenus(items, bench, tools, panes, library, reference, jobs);
        Runnable newWindow = () -> open(Opened.of(Preset.defaults()), settings, disk, errors);
        BorderPane root = new BorderPane(panes.root());
        root.setTop(new Menus(items, bench, toolMenus, inspector, newWindow).build());
        root.setBottom(
                new StatusBar(document(), viewport().frame(), bench.assets().busy(), errors));
        stage.setScene(scene(root));
        warnings.show(opened.warnings());
        guardTheWork();
        prepareStage();
    }

    /** Shows a new window. */
    static EditorWindow open(Opened opened, EditorSettings settings, Executor disk, UncaughtErrors errors) {
        Stage stage = new Stage();
        EditorWindow window = new EditorWindow(stage, opened, new WindowDialogs(stage), settings, disk, errors);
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

    void show(FindingLocation location) {
        usher.show(location);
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
        bench.assets()
                .made()
                .map(made -> made.map(SceneAssets::problems).orElse(List.of()))
                .subscribe(problems::show);
        WarningBanner faults = new WarningBanner("faults");
        viewport().faults().subscribe(faults::show);
        SplitPane pictures = new SplitPane(viewport());
        reference.shown().subscribe((was, shown) -> {
            pictures.getItems().setAll(shown ? List.of(viewport(), reference) : List.of(viewport()));
            pictures.setDividerPositions(0.64);
        });
        VBox.setVgrow(pictures, Priority.ALWAYS);
        return new VBox(warnings, autosaveWarning, problems, faults, pictures, new PlaybackBar(document(), viewport()));
    }

    private void guardTheWork() {
        Autosave autosave = new Autosave(
                document(), autosaves(), message -> Platform.runLater(() -> autosaveWarning.show(message)));
        ExternalChangeWatcher watch =
                new ExternalChangeWatcher(document(), bench.disk(), bench.files()::isSaving, warnings::show);
        onClose.addAll(List.of(autosave::close, watch::close));
        bench.files().setOnRecovered(autosave::replace);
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
        EditorSettings settings = bench.settings();
        stage.titleProperty()
                .bind(ComputedValue.of(
                        in -> (in.get(document.dirty()) ? "*" : "") + document.title(in) + " — Spindrift"));
        viewport().sound().on().set(settings.flag("sound", true));
        stage.getIcons().add(new Image(resource("icon.png")));
        WindowSize size = new WindowSize(stage, settings);
        size.restore();
        stage.setOnShown(event -> viewport().requestFocus());
        stage.setOnCloseRequest(event -> {
            event.consume();
            ValidatedTextField.finishTyping(stage.getScene());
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
