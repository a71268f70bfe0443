package spindrift.editor.control;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import spindrift.editor.document.UndoableEdit;

/** Turns a node's mouse events into drags in which Shift slows, Ctrl snaps and Esc cancels. */
public final class DragGesture {
    private static final double FINE_SPEED = 0.1;

    /** Handles one drag. */
    public interface Gesture {
        void move(Move move);

        void finish();

        void cancel();

        /** Returns a gesture that commits or cancels an edit when it ends. */
        static Gesture editing(UndoableEdit<?> edit, Consumer<Move> onMove) {
            return of(onMove, edit::commit, edit::cancel);
        }

        static Gesture of(Consumer<Move> onMove, Runnable onFinish, Runnable onCancel) {
            return new Gesture() {
                @Override
                public void move(Move move) {
                    onMove.accept(move);
                }

                @Override
                public void finish() {
                    onFinish.run();
                }

                @Override
                public void cancel() {
                    onCancel.run();
                }
            };
        }
    }

    /**
     * One pointer movement during a drag.
     *
     * @param offset the distance from the press, in which movement with Shift counts a tenth
     * @param pointer the pointer's actual position in the node
     */
    public record Move(Point2D offset, Point2D pointer, DragPrecision precision) {}

    private final Node node;
    private final Function<MouseEvent, Optional<Gesture>> start;
    private final EventHandler<KeyEvent> escape = this::onKey;
    private final ChangeListener<Boolean> focusLoss = (observable, was, focused) -> end(Gesture::finish);
    private @Nullable Gesture gesture;
    private Point2D offset = Point2D.ZERO;
    private Point2D last = Point2D.ZERO;

    private DragGesture(Node node, Function<MouseEvent, Optional<Gesture>> start) {
        this.node = node;
        this.start = start;
    }

    /** Calls {@code start} at each press of the left or middle button. A drag begins if it returns a gesture. */
    public static void install(Node node, Function<MouseEvent, Optional<Gesture>> start) {
        DragGesture drag = new DragGesture(node, start);
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, drag::onPress);
        node.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag::onMove);
        node.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> drag.end(Gesture::finish));
    }

    private void onPress(MouseEvent event) {
        if (gesture != null || event.getButton() == MouseButton.SECONDARY) {
            return;
        }
        gesture = start.apply(event).orElse(null);
        if (gesture != null) {
            offset = Point2D.ZERO;
            last = new Point2D(event.getX(), event.getY());
            node.getScene().addEventFilter(KeyEvent.KEY_PRESSED, escape);
            // A dialog that opens during a drag receives the mouse release, so the drag ends when focus is lost.
            node.getScene().getWindow().focusedProperty().addListener(focusLoss);
            event.consume();
        }
    }

    private void onMove(MouseEvent event) {
        if (gesture != null) {
            Point2D pointer = new Point2D(event.getX(), event.getY());
            offset = offset.add(pointer.subtract(last).multiply(event.isShiftDown() ? FINE_SPEED : 1));
            last = pointer;
            gesture.move(new Move(offset, pointer, DragPrecision.of(event.isShiftDown(), event.isShortcutDown())));
            event.consume();
        }
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            end(Gesture::cancel);
        }
        // No other key may start an edit during the drag.
        event.consume();
    }

    private void end(Consumer<Gesture> how) {
        Gesture ending = gesture;
        if (ending != null) {
            gesture = null;
            node.getScene().removeEventFilter(KeyEvent.KEY_PRESSED, escape);
            node.getScene().getWindow().focusedProperty().removeListener(focusLoss);
            how.accept(ending);
        }
    }
}
