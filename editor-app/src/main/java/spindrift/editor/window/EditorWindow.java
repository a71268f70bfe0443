package spindrift.editor.window;

import atlantafx.base.theme.PrimerDark;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.util.Duration;
import spindrift.editor.background.UncaughtErrors;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.SettingEvent;
import spindrift.editor.control.ValidatedTextField;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Document;
import spindrift.editor.inspector.Inspector;
import spindrift.editor.job.JobWindows;
import spindrift.editor.job.LiveLink;
import spindrift.editor.library.LibraryGallery;
import spindrift.editor.library.LibraryPanel;
import spindrift.editor.outliner.Outliner;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneNames;
import spindrift.editor.scene.SceneSelection;
import spindrift.editor.scene.Visibility;
import spindrift.editor.storage.Autosave;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.ExternalChangeWatcher;
import spindrift.editor.storage.FileDialogs;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.storage.ParentWatcher;
import spindrift.editor.tool.ToolTabs;
import spindrift.editor.viewport.PlaybackBar;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.Opened;
import spindrift.renderer.assets.SceneAssets;

/** Assembles the document, the panels and the viewport into a window. */
public final class EditorWindow {
    private static final Color BACKGROUND = Color.web("#171c22");
    private static final Duration MAX_WAIT_FOR_FIRST_FRAME = Duration.seconds(2);

    private final Stage stage;
    private final EditorContext context;
    private final WarningBanner warnings = new WarningBanner("warnings");
    private final WarningBanner autosaveWarning = new WarningBanner("autosave-warning");
    private final WarningBanner parentWarning = new WarningBanner("parent-warning");
    private final Deque<Runnable> onClose = new ArrayDeque<>();
    private final ReferencePanel reference;
    private final LibraryGallery gallery;
    private final SplitLayout panes;
    private final FindingNavigator findingNavigator;

    /** Builds the window. {@code fileThread} runs all reading and writing, in order. */
    public EditorWindow(
            Stage stage,
            Opened opened,
            FileDialogs dialogs,
            EditorSettings settings,
            Executor fileThread,
            UncaughtErrors errors) {
        this.stage = stage;
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        context =
                EditorContext.open(opened, new FileTaskQueue(fileThread, Platform::runLater, dialogs), settings, stage);
        JobWindows jobs = new JobWindows(stage, context);
        Consumer<Opened> openWindow = other -> open(other, settings, fileThread, errors);
        Inspector inspector = new Inspector(context, this::showList, openWindow);
        ToolTabs tools = new ToolTabs(context, this::show, jobs::checkFolder);
        reference = new ReferencePanel(context, color -> {
            showList("ramps");
            tools.ramps().setStopColor(color);
        });
        LibraryPanel library = new LibraryPanel(document(), context.files(), view(), settings, dialogs);
        Outliner outliner = new Outliner(context);
        gallery = new LibraryGallery(library, context.files());
        panes = new SplitLayout(createCentre(), library, outliner, inspector, tools, settings);
        findingNavigator = new FindingNavigator(context, tools, inspector, panes);
        library.task().enabled().bind(panes.filled().and(panes.libraryShown().or(gallery.visibleProperty())));
        onClose.addAll(List.of(
                jobs.liveLink()::close, context::close, tools::close, library.task()::close, panes::saveSettings));

        MenuItems items = new MenuItems(stage);
        ToolMenus toolMenus = new ToolMenus(items, context, tools, panes, library, reference, jobs);
        Runnable newWindow = () -> openWindow.accept(Library.newDocument());
        MenuBar menus = new MenuBar();
        CommandPalette palette = new CommandPalette(
                () -> commands(menus),
                words -> {
                    panes.inspectorShown().set(true);
                    inspector.search(words);
                },
                viewport());
        new MainMenuBar(items, context, toolMenus, inspector, outliner, newWindow, gallery::open, palette::open)
                .fill(menus);
        BorderPane root = new BorderPane(new StackPane(panes.root(), gallery, palette));
        root.setTop(TopBar.of(menus, tools, panes, palette::open));
        root.setBottom(
                new StatusBar(document(), viewport().frame(), context.assets().loading(), jobs.liveLink(), errors));
        root.addEventHandler(SettingEvent.SHOW_KEYS, event -> findingNavigator.showTrack(event.path()));
        root.addEventHandler(
                SettingEvent.APPLY_TO_PARENT, event -> context.parents().applyToParent(event.path()));
        stage.setScene(createScene(root));
        warnings.show(opened.warnings());
        startAutosaveAndWatcher(jobs.liveLink());
        prepareStage();
    }

    private Stream<CommandPalette.Command> commands(MenuBar menus) {
        Preset preset = document().get();
        return Stream.concat(
                menus.getMenus().stream().flatMap(menu -> CommandPalette.commandsOf(menu, "")),
                SceneNames.items(preset).stream()
                        .map(item -> new CommandPalette.Command(
                                "Select › " + SceneNames.of(preset, item),
                                item.kind().toString(),
                                () -> context.scene().pick(List.of(item)))));
    }

    /** Offers the library's pictures, if the editor has never run before. */
    void offerLibraryAtFirstStart() {
        if (context.settings().wereEmpty()) {
            gallery.open();
        }
    }

    /** Shows a new window. */
    static EditorWindow open(Opened opened, EditorSettings settings, Executor fileThread, UncaughtErrors errors) {
        Stage stage = new Stage();
        EditorWindow window = new EditorWindow(stage, opened, new WindowDialogs(stage), settings, fileThread, errors);
        window.fillPanesAfterFirstFrame();
        stage.show();
        return window;
    }

    /** Styling the panes takes longer than making the first frame, so the sea comes first. */
    private void fillPanesAfterFirstFrame() {
        panes.filled().set(false);
        PauseTransition delay = new PauseTransition(MAX_WAIT_FOR_FIRST_FRAME);
        delay.setOnFinished(event -> panes.filled().set(true));
        delay.play();
        // The pulse that puts the frame on the screen must end first.
        Scene scene = stage.getScene();
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                if (viewport().frame().getValue().isPresent() || panes.filled().get()) {
                    Platform.runLater(() -> {
                        scene.removePostLayoutPulseListener(this);
                        panes.filled().set(true);
                    });
                }
            }
        });
    }

    public Document document() {
        return context.document();
    }

    public SceneSelection scene() {
        return context.scene();
    }

    public ViewState view() {
        return context.view();
    }

    public Viewport viewport() {
        return context.viewport();
    }

    void show(FindingLocation location) {
        if (!location.path().isEmpty()) {
            panes.filled().set(true);
        }
        findingNavigator.show(location);
    }

    /** Offers to recover the edits that a crash left, if there are any. */
    void offerRecovery() {
        context.files().offerRecovery(autosaves());
    }

    private Path autosaves() {
        return context.settings().folder().resolve("autosave");
    }

    private void showList(String id) {
        findingNavigator.showList(id);
    }

    private Node createCentre() {
        WarningBanner problems = new WarningBanner("problems");
        context.assets()
                .loaded()
                .map(loaded -> loaded.map(SceneAssets::problems).orElse(List.of()))
                .subscribe(problems::show);
        WarningBanner previewErrors = new WarningBanner("preview-errors");
        viewport().errors().subscribe(previewErrors::show);
        SplitPane split = new SplitPane(viewport());
        reference.shown().subscribe((was, shown) -> {
            split.getItems().setAll(shown ? List.of(viewport(), reference) : List.of(viewport()));
            split.setDividerPositions(0.64);
        });
        VBox.setVgrow(split, Priority.ALWAYS);
        return new VBox(
                warnings,
                parentWarning,
                autosaveWarning,
                problems,
                previewErrors,
                split,
                new PlaybackBar(document(), viewport()));
    }

    private void startAutosaveAndWatcher(LiveLink liveLink) {
        Autosave autosave = new Autosave(
                document(), autosaves(), message -> Platform.runLater(() -> autosaveWarning.show(message)));
        ExternalChangeWatcher watcher =
                new ExternalChangeWatcher(document(), context.fileTasks(), context.files()::isSaving, warnings::show);
        ParentWatcher parentWatcher = new ParentWatcher(document(), context.fileTasks(), parentWarning::show);
        onClose.addAll(List.of(autosave::close, watcher::close, parentWatcher::close));
        context.files().setOnRecovered(autosave::replace);
        context.files().setOnOpened(next -> {
            liveLink.presetOpened();
            reference.cancelMatch();
            warnings.show(next.warnings());
            view().rewind();
            view().resetCamera();
            view().stormPlaying().set(true);
            view().bake().set(Optional.empty());
            context.ships().leaveHelm();
            view().visibility().set(Visibility.ALL);
            context.scene()
                    .select(SceneItem.of(
                            context.scene().active().getValue().kind().section()));
        });
    }

    private Scene createScene(Parent root) {
        root.getStyleClass().add("main");
        Scene scene = new Scene(root, BACKGROUND);
        scene.getStylesheets().add(resource("editor.css"));
        new WindowInput(context, reference).install(scene);
        return scene;
    }

    private static String resource(String name) {
        return Objects.requireNonNull(EditorWindow.class.getResource(name)).toExternalForm();
    }

    private void prepareStage() {
        Document document = document();
        EditorSettings settings = context.settings();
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
            context.files().confirmDiscardThen(stage::close);
        });
        stage.setOnHiding(event -> {
            onClose.forEach(Runnable::run);
            size.saveSettings();
            settings.put("sound", viewport().sound().on().get());
            settings.save();
        });
    }
}
