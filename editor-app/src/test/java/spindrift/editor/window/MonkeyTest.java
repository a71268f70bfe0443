package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneNames;
import spindrift.presets.Preset;

/** Sends random mouse and key events straight to the window's controls, without waiting for a real pointer. */
class MonkeyTest extends WindowTestBase {
    private static final int ACTIONS = 2000;

    /** Matches the ids, style classes and menu titles of whatever opens another window or replaces the document. */
    private static final Pattern EXCLUDED = Pattern.compile(
            "file-button|sounds-add|import|export|save|compare-file|library-|paste|run-trial|gallery|…|New|Close|Controls|Save|Paste|Open|Link");

    private static final Map<String, Boolean> EXCLUDED_CACHE = new HashMap<>();

    private static final List<String> TEXTS =
            List.of("0", "1", "-7", "0,5", "12", "99999", "", "sea", "auto", "#20a0b0", "1e-9");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.DELETE,
            KeyCode.ESCAPE,
            KeyCode.F,
            KeyCode.Q,
            KeyCode.W);

    private static final List<KeyCode> OUTLINER_KEYS =
            List.of(KeyCode.H, KeyCode.S, KeyCode.F, KeyCode.F2, KeyCode.DOWN, KeyCode.DELETE, KeyCode.LEFT);

    private final SplittableRandom random = new SplittableRandom(2000);

    @Test
    void twoThousandRandomActionsThrowNothingAndCanAllBeUndone() throws Throwable {
        pixels();
        Set<String> steps = new HashSet<>();
        for (int done = 0; done < ACTIONS; done += 10) {
            read(() -> {
                // This styles the whole window again, which takes longer than ten actions do.
                stage.getScene().getRoot().applyCss();
                for (int i = 0; i < 10; i++) {
                    act();
                    steps.add(window.document().undoName().getValue());
                }
                return steps;
            });
        }
        WaitForAsyncUtils.checkException();
        assertThat(steps).as("different kinds of edit").hasSizeGreaterThan(80);
        assertThat(read(window.viewport().errors()::getValue)).isEmpty();

        robot.interact(() -> {
            while (!window.document().undoName().getValue().isEmpty()) {
                window.document().undo();
            }
        });
        // The force dial is a playhead, which undo does not move.
        assertThat(preset().with(Preset.FORCE, Preset.defaults().get(Preset.FORCE)))
                .isEqualTo(Preset.defaults());
    }

    private void act() {
        stage.getScene().getRoot().layout();
        switch (random.nextInt(14)) {
            case 0 ->
                any(shown(TabPane.class))
                        .ifPresent(tabs -> tabs.getSelectionModel()
                                .select(random.nextInt(tabs.getTabs().size())));
            case 1, 2, 3 ->
                any(shown(ButtonBase.class).filter(button -> !(button instanceof MenuButton)))
                        .ifPresent(ButtonBase::fire);
            case 4 ->
                any(shown(ChoiceBox.class))
                        .ifPresent(box -> box.getSelectionModel()
                                .select(random.nextInt(box.getItems().size())));
            case 5, 6 ->
                any(shown(TextField.class).filter(field -> !"search".equals(field.getId())))
                        .ifPresent(this::type);
            case 7 ->
                any(shown(MenuBar.class).flatMap(bar -> bar.getMenus().stream()).flatMap(MonkeyTest::items))
                        .ifPresent(MenuItem::fire);
            case 9, 10 -> selectInOutliner();
            case 8 -> any(draggable()).ifPresent(node -> press(node, KEYS.get(random.nextInt(KEYS.size()))));
            default -> any(draggable()).ifPresent(this::drag);
        }
    }

    private void selectInOutliner() {
        List<SceneItem> items = SceneNames.items(window.document().get());
        window.scene()
                .pick(random.ints(1 + random.nextInt(2), 0, items.size())
                        .mapToObj(items::get)
                        .toList());
        shown(TreeView.class)
                .findFirst()
                .ifPresent(tree -> press(tree, OUTLINER_KEYS.get(random.nextInt(OUTLINER_KEYS.size()))));
        window.document()
                .goToStep(Math.max(0, window.document().steps().getValue().done() - random.nextInt(2)));
        stage.getScene().getRoot().applyCss();
    }

    private <T> Optional<T> any(Stream<T> options) {
        List<T> all = options.toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(random.nextInt(all.size())));
    }

    private <T> Stream<T> shown(Class<T> type) {
        return usable(stage.getScene().getRoot()).filter(type::isInstance).map(type::cast);
    }

    private static Stream<Node> usable(Node node) {
        Stream.Builder<Node> found = Stream.builder();
        collectUsable(node, found);
        return found.build();
    }

    private static void collectUsable(Node node, Consumer<Node> found) {
        if (node.isVisible() && !node.isDisabled() && !isExcluded(node.getId() + " " + node.getStyleClass())) {
            found.accept(node);
            if (node instanceof Parent parent) {
                parent.getChildrenUnmodifiable().forEach(child -> collectUsable(child, found));
            }
        }
    }

    private static boolean isExcluded(String name) {
        return EXCLUDED_CACHE.computeIfAbsent(name, EXCLUDED.asPredicate()::test);
    }

    private static Stream<MenuItem> items(MenuItem item) {
        if (item.isDisable()
                || item.getText() == null
                || isExcluded(item.getText().replace("_", ""))) {
            return Stream.empty();
        }
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(MonkeyTest::items) : Stream.of(item);
    }

    /** Returns the sliders, the colour areas, the viewport, and the panes that hold keys, stops and rows. */
    private Stream<Region> draggable() {
        return shown(Region.class)
                .filter(node -> "picture".equals(node.getId())
                        || !Collections.disjoint(
                                node.getStyleClass(), List.of("track-slider", "shade-square", "hue-strip"))
                        || node.getChildrenUnmodifiable().stream()
                                .anyMatch(child ->
                                        child.getStyleClass().toString().endsWith("-handle")));
    }

    private void type(TextField field) {
        field.setText(TEXTS.get(random.nextInt(TEXTS.size())));
        press(field, KeyCode.ENTER);
        press(field, KeyCode.ESCAPE);
    }

    private static void press(Node node, KeyCode key) {
        Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                .forEach(type -> node.fireEvent(new KeyEvent(type, "", "", key, false, false, false, false)));
    }

    private void drag(Region node) {
        Point2D from = any(node.getChildrenUnmodifiable().stream().filter(child -> random.nextBoolean()))
                .map(child -> new Point2D(
                        child.getBoundsInParent().getCenterX(),
                        child.getBoundsInParent().getCenterY()))
                .orElseGet(() ->
                        new Point2D(random.nextDouble() * node.getWidth(), random.nextDouble() * node.getHeight()));
        Point2D to = from.add(random.nextDouble(-150, 150), random.nextDouble(-70, 70));
        int modifiers = random.nextInt(64);
        mouse(node, MouseEvent.MOUSE_PRESSED, from, modifiers);
        mouse(node, MouseEvent.MOUSE_DRAGGED, to, modifiers);
        mouse(node, MouseEvent.MOUSE_RELEASED, to, modifiers);
        mouse(node, MouseEvent.MOUSE_CLICKED, to, modifiers);
    }

    private static void mouse(Node node, EventType<MouseEvent> type, Point2D at, int modifiers) {
        Point2D inScene = node.localToScene(at);
        node.fireEvent(new MouseEvent(
                type,
                inScene.getX(),
                inScene.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                modifiers % 3 == 0 ? 2 : 1,
                modifiers % 5 == 0,
                modifiers % 7 == 0,
                modifiers % 11 == 0,
                false,
                true,
                false,
                false,
                false,
                false,
                modifiers % 2 == 0,
                null));
    }
}
