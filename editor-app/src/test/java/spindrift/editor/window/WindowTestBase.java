package spindrift.editor.window;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.MouseRobot;
import org.testfx.util.WaitForAsyncUtils;
import spindrift.editor.background.UncaughtErrors;
import spindrift.editor.document.Inputs;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneNames;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.FileDialogs;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.tool.Tool;
import spindrift.editor.tool.Workspace;
import spindrift.editor.viewport.ComparisonTarget;
import spindrift.editor.viewport.QualityChoice;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.EnumType;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.preview.ComparedPreset;

/** Opens a real editor window on a paused sea, with helpers for robot input and for reading pixels. */
@Tag("draws")
abstract class WindowTestBase {
    private static final int TIMEOUT_SECONDS = 60;
    private static final int DRAG_STEPS = 3;

    final FxRobot robot = new FxRobot();

    @TempDir
    Path folder;

    /** The window's source of error messages. It is not installed, so an uncaught exception still fails a test. */
    final UncaughtErrors errors =
            new UncaughtErrors(new PrintStream(OutputStream.nullOutputStream()), Platform::runLater);

    Stage stage;
    EditorWindow window;

    /** The result of the system's file chooser, which the robot cannot operate. */
    volatile Optional<Path> chosenFile = Optional.empty();

    volatile Optional<Path> chosenFolder = Optional.empty();

    private final ExecutorService fileThread = Executors.newSingleThreadExecutor();

    final Path settingsFile() {
        return folder.resolve("settings");
    }

    /** Lets a test write the settings file before the window reads it. */
    void prepareSettings(Path file) throws IOException {}

    @BeforeEach
    void openWindow() throws TimeoutException, IOException {
        prepareSettings(settingsFile());
        FxToolkit.registerPrimaryStage();
        robot.interact(() -> {
            stage = new Stage();
            FileDialogs dialogs = new WindowDialogs(stage) {
                @Override
                public Optional<Path> chooseFolder(Optional<Path> near) {
                    return chosenFolder.or(() -> Optional.of(folder));
                }

                @Override
                public Optional<Path> chooseFileToOpen(FileFilter filter, Optional<Path> near) {
                    return chosenFile;
                }

                @Override
                public Optional<Path> chooseFileToSave(FileFilter filter, Optional<Path> near, String suggestedName) {
                    return chosenFile;
                }
            };
            Opened opened = Opened.of(Preset.defaults());
            window = new EditorWindow(
                    stage, opened, dialogs, new EditorSettings(settingsFile(), fileThread), fileThread, errors);
            window.view().togglePlaying();
            window.viewport().sound().on().set(false);
            window.view().quality().set(QualityChoice.DRAFT);
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
        robot.targetWindow(stage);
        await(stage::isFocused);
    }

    @AfterEach
    void closeWindow() throws Exception {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        robot.interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        fileThread.submit(() -> {}).get();
        WaitForAsyncUtils.waitForFxEvents();
    }

    <T> T read(Callable<T> onFxThread) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(onFxThread));
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("Timed out waiting for the window", e);
        }
    }

    Preset preset() {
        return read(window.document()::get);
    }

    String undoName() {
        return read(window.document().undoName()::getValue);
    }

    /** Waits until the viewport has finished a frame of the current document, and returns its pixels. */
    int[] pixels() {
        await(() -> window.viewport()
                .frame()
                .getValue()
                .filter(frame -> frame.finished()
                        && frame.request()
                                .preset()
                                .equals(window.view()
                                        .presetInViewport(window.document().get(), Inputs.UNTRACKED))
                        && frame.request()
                                .compared()
                                .map(ComparedPreset::preset)
                                .equals(window.view().compared().get().map(ComparisonTarget::preset))
                        && frame.request().compared().stream()
                                .allMatch(compared -> compared.split()
                                        == window.view().split().get())
                        && frame.request()
                                .assets()
                                .request()
                                .equals(SceneAssets.Request.of(window.document().get()))
                        && frame.request().displayMode()
                                == window.view().displayMode().get()
                        && frame.request()
                                .overlaySettings()
                                .equals(window.view()
                                        .overlays()
                                        .get()
                                        .withHiddenShips(window.view()
                                                .visibility()
                                                .get()
                                                .excluded(window.document().get(), SceneKind.SHIP)))
                        && frame.request()
                                .camera()
                                .equals(window.view().camera().get())
                        && frame.request()
                                .playback()
                                .equals(window.view().playback().getValue())
                        && frame.request().width()
                                == Math.round(window.viewport().getWidth())
                        && frame.request().height()
                                == Math.round(window.viewport().getHeight()))
                .isPresent());
        return read(() -> {
            Image image = node("#picture").snapshot(null, null);
            int width = (int) image.getWidth();
            int[] pixels = new int[width * (int) image.getHeight()];
            image.getPixelReader()
                    .getPixels(
                            0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
            return pixels;
        });
    }

    /** Returns the fraction of the pixels that differ visibly. */
    static double changedFraction(int[] before, int[] after) {
        IntPredicate differs = i -> IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs(((before[i] >> shift) & 255) - ((after[i] >> shift) & 255)) > 8);
        return IntStream.range(0, before.length).filter(differs).count() / (double) before.length;
    }

    Node node(String selector) {
        return node(selector, 0);
    }

    /** The matching nodes are counted from left to right. */
    Node node(String selector, int index) {
        return stage.getScene().getRoot().lookupAll(selector).stream()
                .sorted(Comparator.comparing(node -> onScreen(node).getMinX()))
                .skip(index)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + selector));
    }

    Node inOtherWindow(String selector) {
        await(() -> robot.lookup(selector).tryQuery().isPresent());
        return robot.lookup(selector).query();
    }

    static Bounds onScreen(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }

    Point2D centreOf(String selector, int index) {
        WaitForAsyncUtils.waitForFxEvents();
        Bounds bounds = read(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            scrollIntoView(node(selector, index));
            return onScreen(node(selector, index));
        });
        return new Point2D(Math.round(bounds.getCenterX()), Math.round(bounds.getCenterY()));
    }

    private static void scrollIntoView(Node node) {
        Stream.iterate(node, Objects::nonNull, Node::getParent)
                .skip(1)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst()
                .ifPresent(page -> {
                    double hidden = page.getContent().getLayoutBounds().getHeight()
                            - page.getViewportBounds().getHeight();
                    double below = onScreen(node).getCenterY() - onScreen(page).getCenterY();
                    if (Math.abs(below) > page.getHeight() / 2 - 12 && hidden > 0) {
                        page.setVvalue(Math.max(0, Math.min(1, page.getVvalue() + below / hidden)));
                        page.layout();
                    }
                });
    }

    Point2D centreOf(String selector) {
        return centreOf(selector, 0);
    }

    void click(String selector) {
        click(centreOf(selector));
    }

    /** The pointer jumps there, which is much quicker than the robot's own glide. */
    void click(Point2D point) {
        robot.robotContext().getMouseRobot().move(point);
        robot.clickOn(MouseButton.PRIMARY);
    }

    /** Presses at a point and moves, without releasing the button. */
    void beginDrag(Point2D from, double right, double down) {
        MouseRobot mouse = robot.robotContext().getMouseRobot();
        mouse.move(from);
        mouse.press(MouseButton.PRIMARY);
        for (int step = 1; step <= DRAG_STEPS; step++) {
            mouse.move(from.add(right * step / DRAG_STEPS, down * step / DRAG_STEPS));
        }
    }

    void drag(Point2D from, double right, double down) {
        beginDrag(from, right, down);
        robot.release(MouseButton.PRIMARY);
    }

    void dragHolding(KeyCode key, Point2D from, double right, double down) {
        robot.press(key);
        drag(from, right, down);
        robot.release(key);
    }

    void type(String selector, String text) {
        click(selector);
        robot.interact(() -> ((TextField) node(selector)).selectAll());
        robot.write(text, 0).push(KeyCode.ENTER);
    }

    /** Opens a tool through its workspace and its tab. */
    void open(Tool tool) {
        Workspace workspace = Arrays.stream(Workspace.values())
                .filter(each -> each.tools().contains(tool))
                .findFirst()
                .orElseThrow();
        click("#" + EnumType.id(workspace) + "-workspace");
        click(centreOf("#tools .tab", workspace.tools().indexOf(tool)));
    }

    /** Clicks a row of the outliner. */
    void select(String name) {
        click(outlinerRow(name));
    }

    Point2D outlinerRow(String name) {
        robot.interact(() -> {
            TreeView<?> tree = (TreeView<?>) node("#outliner .tree-view");
            SceneItem item = SceneNames.items(window.document().get()).stream()
                    .filter(each -> SceneNames.of(window.document().get(), each).equals(name))
                    .findFirst()
                    .orElseThrow();
            tree.scrollTo(IntStream.range(0, tree.getExpandedItemCount())
                            .filter(row -> tree.getTreeItem(row).getValue().equals(item))
                            .findFirst()
                            .orElseThrow()
                    - 2);
            tree.layout();
        });
        Bounds label = read(() -> onScreen(node("#outliner").lookupAll(".tree-cell .label").stream()
                .filter(node -> ((Label) node).getText().replace(" (none)", "").equals(name)
                        && node.getParent().getParent() != null
                        && node.getParent().getParent().isVisible())
                .findFirst()
                .orElseThrow()));
        return new Point2D(Math.round(label.getCenterX()), Math.round(label.getCenterY()));
    }

    /** Runs the menu item that has some words in its title. */
    void menu(String words) {
        MenuItem item = read(() -> menuItems()
                .filter(each -> each.getText().replace("_", "").contains(words))
                .findFirst()
                .orElseThrow());
        Platform.runLater(() -> MenuItems.choose(item));
        WaitForAsyncUtils.waitForFxEvents();
    }

    Stream<MenuItem> menuItems() {
        return ((MenuBar) node(".menu-bar")).getMenus().stream().flatMap(WindowTestBase::leaves);
    }

    private static Stream<MenuItem> leaves(MenuItem item) {
        return item instanceof Menu menu
                ? menu.getItems().stream().flatMap(WindowTestBase::leaves)
                : Stream.of(item).filter(leaf -> leaf.getText() != null);
    }

    void undo() {
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
    }

    /** Drags a file onto a node, starting from the status bar instead of a file manager. */
    void drop(Path file, String selector) {
        robot.interact(() -> node("#status")
                .setOnDragDetected(event -> node("#status")
                        .startDragAndDrop(TransferMode.COPY)
                        .setContent(Map.of(DataFormat.FILES, List.of(file.toFile())))));
        robot.drag(centreOf("#status")).moveBy(0, -30).dropTo(centreOf(selector));
    }

    /** Presses a button of the dialog that is about to open. */
    void answer(String button) {
        await(() -> Window.getWindows().stream()
                .anyMatch(shown -> shown.getScene().getRoot().lookup(".dialog-pane") != null));
        robot.sleep(300).clickOn(button);
        robot.interact(stage::requestFocus);
    }

    Path saveAs(String name) {
        chosenFile = Optional.of(folder.resolve(name));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        await(() -> window.document().file().getValue().isPresent()
                && !window.document().dirty().getValue());
        return read(() -> window.document().file().getValue().orElseThrow());
    }
}
