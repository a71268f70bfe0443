package spindrift.editor.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.node.ObjectNode;

/** Moves the real pointer over the window's controls, and measures how long each edit takes to appear during playback. */
record PointerLatencyBenchmark(WindowDriver driver, Robot robot) {
    private static final int MOVES = 3;
    private static final double MOVE_PIXELS = 12;

    /** Long enough for the window to handle a press, or to lay out a page. */
    private static final double PAUSE_SECONDS = 0.3;

    private interface Use {
        /** Returns empty if using the control makes no edit. */
        Optional<EditDelay> measure(Node control) throws InterruptedException;
    }

    static ObjectNode measure(WindowDriver driver, Preset preset) throws InterruptedException {
        return new PointerLatencyBenchmark(driver, driver.read(window -> new Robot())).measure(preset);
    }

    private ObjectNode measure(Preset openSea) throws InterruptedException {
        Preset coast = openSea.with(Preset.COAST, Optional.of(Coast.withSurfIsland()));
        List<EditDelay> sliders = new ArrayList<>();
        List<EditDelay> colors = new ArrayList<>();
        List<EditDelay> choices = new ArrayList<>();
        for (SceneKind page : List.of(SceneKind.SEA, SceneKind.WATER, SceneKind.SKY, SceneKind.SHIP)) {
            sliders.addAll(useEach(openSea, page, "#inspector .track-slider", this::dragThumb));
            colors.addAll(useEach(openSea, page, "#inspector .color-opener", this::dragColor));
            choices.addAll(useEach(openSea, page, "#inspector .choice-box", this::choose));
        }
        List<EditDelay> ramps =
                useEach(openSea, SceneKind.WATER, "#tools .stop-handle", handle -> drag(handle, handle.getParent()));
        ramps.addAll(useEach(openSea, SceneKind.WATER, "#tools .shade-square", square -> drag(square, square)));

        ObjectNode result = ValueType.JSON.objectNode();
        result.set("sliders", EditDelay.summary(sliders));
        result.set("colors", EditDelay.summary(colors));
        result.set("choices", EditDelay.summary(choices));
        result.set("keyedRamp", EditDelay.summary(ramps));
        result.set(
                "coast",
                EditDelay.summary(useEach(coast, SceneKind.COAST, "#inspector .track-slider", this::dragThumb)));
        return result;
    }

    private List<EditDelay> useEach(Preset start, SceneKind page, String selector, Use use)
            throws InterruptedException {
        driver.show(start);
        driver.runOnFxThread(window -> window.scene().pick(List.of(new SceneItem(page, 0))));
        driver.collectFrames(3 * PAUSE_SECONDS);
        List<EditDelay> delays = new ArrayList<>();
        for (Node control : driver.read(window -> window.viewport().getScene().getRoot().lookupAll(selector).stream()
                .filter(node -> !node.isDisabled() && ancestry(node).allMatch(Node::isVisible))
                .toList())) {
            scrollTo(control);
            use.measure(control).ifPresent(delays::add);
            driver.show(start);
        }
        return delays;
    }

    private Optional<EditDelay> dragThumb(Node slider) throws InterruptedException {
        return drag(driver.read(window -> slider.lookup(".thumb")), slider);
    }

    private Optional<EditDelay> dragColor(Node opener) throws InterruptedException {
        click(opener);
        Node square = driver.read(window -> {
            List<Node> rows = opener.getParent().getParent().getChildrenUnmodifiable();
            return rows.get(rows.indexOf(opener.getParent()) + 1).lookup(".shade-square");
        });
        scrollTo(square);
        return drag(square, square).map(delay -> delay.named(opener.getParent().getId()));
    }

    /** Drags a handle towards the middle of its track. */
    private Optional<EditDelay> drag(Node handle, Node track) throws InterruptedException {
        Point2D start = centreOf(handle);
        double step = start.getX() < centreOf(track).getX() ? MOVE_PIXELS : -MOVE_PIXELS;
        press(start);
        List<EditDelay> attempts = new ArrayList<>();
        for (int move = 1; move <= MOVES; move++) {
            Point2D next = start.add(move * step, 0);
            time(track, () -> robot.mouseMove(next)).ifPresent(attempts::add);
        }
        release();
        return attempts.isEmpty() ? Optional.empty() : Optional.of(EditDelay.median(attempts));
    }

    private Optional<EditDelay> choose(Node box) throws InterruptedException {
        click(box);
        Node other = driver.read(window -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .flatMap(menu -> menu.getScene().getRoot().lookupAll(".radio-menu-item").stream())
                .filter(item -> !item.getPseudoClassStates().contains(PseudoClass.getPseudoClass("checked")))
                .findFirst()
                .orElseThrow());
        press(centreOf(other));
        return time(box, () -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    private Optional<EditDelay> time(Node control, Runnable input) throws InterruptedException {
        Preset before = driver.read(window -> window.document().get());
        String name = driver.read(window -> ancestry(control)
                .map(Node::getId)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow());
        double start = driver.startTiming(window -> input.run());
        // A slider with few values may not change in one move.
        while (driver.read(window -> window.document().get()).equals(before)) {
            if (WindowDriver.now() - start > PAUSE_SECONDS) {
                return Optional.empty();
            }
            Thread.sleep(5);
        }
        return Optional.of(EditDelay.measure(driver, name, start, shown -> !shown.equals(before)));
    }

    private void click(Node node) throws InterruptedException {
        press(centreOf(node));
        release();
    }

    private void press(Point2D point) throws InterruptedException {
        driver.runOnFxThread(window -> {
            robot.mouseMove(point);
            robot.mousePress(MouseButton.PRIMARY);
        });
        driver.collectFrames(PAUSE_SECONDS);
    }

    private void release() throws InterruptedException {
        driver.runOnFxThread(window -> robot.mouseRelease(MouseButton.PRIMARY));
        driver.collectFrames(PAUSE_SECONDS);
    }

    private Point2D centreOf(Node node) {
        Bounds bounds = driver.read(window -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    private void scrollTo(Node node) throws InterruptedException {
        driver.runOnFxThread(window -> ancestry(node)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .forEach(pane -> {
                    Bounds inContent = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                    pane.setVvalue(inContent.getCenterY()
                            / pane.getContent().getLayoutBounds().getHeight());
                }));
        driver.collectFrames(PAUSE_SECONDS / 2);
    }

    private static Stream<Node> ancestry(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }
}
