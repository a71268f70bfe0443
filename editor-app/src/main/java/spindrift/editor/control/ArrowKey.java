package spindrift.editor.control;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;

/** An arrow key press. Each of {@code right} and {@code up} is −1, 0 or 1. */
record ArrowKey(int right, int up, DragPrecision precision) {
    /** Calls back for each arrow key pressed on a node. */
    static void listen(Node node, Consumer<ArrowKey> listener) {
        node.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isArrowKey()) {
                listener.accept(of(event));
                event.consume();
            }
        });
    }

    static ArrowKey of(KeyEvent event) {
        DragPrecision precision = DragPrecision.of(event.isShiftDown(), event.isShortcutDown());
        return switch (event.getCode()) {
            case LEFT, KP_LEFT -> new ArrowKey(-1, 0, precision);
            case RIGHT, KP_RIGHT -> new ArrowKey(1, 0, precision);
            case UP, KP_UP -> new ArrowKey(0, 1, precision);
            case DOWN, KP_DOWN -> new ArrowKey(0, -1, precision);
            default -> new ArrowKey(0, 0, precision);
        };
    }
}
