package spindrift.editor.control;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.UndoableEdit;
import spindrift.presets.form.Group;

/**
 * The draggable handles of a curve's keys or a ramp's stops. A double-click adds one, Alt-drag duplicates it, the arrow
 * keys nudge it, and Delete or a drag far off the control removes it.
 */
final class KeyHandles<E extends Group<E>> extends Pane {
    static final double GRAB_PIXELS = 11;
    private static final double DRAG_OFF_PIXELS = 48;

    /** Maps between the entries of a curve or ramp and positions in this pane, in pixels. */
    interface Layout<E> {
        Point2D positionOf(E entry);

        /** Returns the positions of an entry's handles. {@link #grab} is told which one is pressed. */
        default List<Point2D> handlesOf(E entry) {
            return List.of(positionOf(entry));
        }

        default void grab(int handleIndex) {}

        E moved(E entry, Point2D offset, DragPrecision precision);

        E nudged(E entry, ArrowKey arrow);

        /** Returns a new entry that lies on the current curve or ramp. */
        E insertedAt(double x);

        /** Returns the distance from the pointer to a handle, for picking. */
        default double distance(Point2D handle, Point2D pointer) {
            return handle.distance(pointer);
        }

        default void decorate(Region handle, E entry) {}

        /** Returns the gesture for a drag that does not start on a handle. */
        default Optional<DragGesture.Gesture> pressBackground(MouseEvent event) {
            return Optional.empty();
        }
    }

    private final ListSelection<E> selection;
    private final Layout<E> layout;
    private final String noun;
    private final List<Region> handles = new ArrayList<>();
    private final FocusUndoGroup undoGroup = new FocusUndoGroup(this);

    /** {@code noun} names the undo steps and, with "-handle" appended, is the handles' style class. */
    KeyHandles(ListSelection<E> selection, String noun, Layout<E> layout) {
        this.selection = selection;
        this.layout = layout;
        this.noun = noun;
        selection.list().watch(this::syncHandles);
        selection.index().subscribe(index -> showSelected());
        DragGesture.install(this, this::press);
        setOnMouseMoved(event -> setCursor(pick(event) < 0 ? Cursor.DEFAULT : Cursor.HAND));
        ArrowKey.listen(
                this,
                arrow -> undoGroup.apply(selection.begin("Nudge " + noun), layout.nudged(selection.get(), arrow)));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                selection.remove("Remove " + noun);
                event.consume();
            }
        });
    }

    private int handlesPerEntry() {
        List<E> entries = selection.list().get();
        return entries.isEmpty() ? 1 : layout.handlesOf(entries.get(0)).size();
    }

    private List<Point2D> handlePositions() {
        return selection.list().get().stream()
                .flatMap(entry -> layout.handlesOf(entry).stream())
                .toList();
    }

    private void syncHandles(List<E> entries) {
        int count = entries.size() * handlesPerEntry();
        while (handles.size() < count) {
            handles.add(Widgets.region(noun + "-handle"));
            getChildren().add(handles.get(handles.size() - 1));
        }
        while (handles.size() > count) {
            getChildren().remove(handles.remove(handles.size() - 1));
        }
        for (int i = 0; i < count; i++) {
            layout.decorate(handles.get(i), entries.get(i / handlesPerEntry()));
        }
        showSelected();
        requestLayout();
    }

    private void showSelected() {
        for (int i = 0; i < handles.size(); i++) {
            boolean selected = i / handlesPerEntry() == selection.index().getValue();
            handles.get(i).pseudoClassStateChanged(Widgets.SELECTED, selected);
            handles.get(i).setViewOrder(selected ? -1 : 0);
        }
    }

    /** Returns the index of the handle under the pointer, or −1. Where two overlap, the selected one wins. */
    private int pick(MouseEvent event) {
        Point2D pointer = new Point2D(event.getX(), event.getY());
        List<Point2D> handlePositions = handlePositions();
        int found = -1;
        double nearest = GRAB_PIXELS;
        for (int i = 0; i < handlePositions.size(); i++) {
            double bias = i / handlesPerEntry() == selection.index().getValue() ? 0.5 : 0;
            double distance = layout.distance(handlePositions.get(i), pointer) - bias;
            if (distance < nearest) {
                nearest = distance;
                found = i;
            }
        }
        return found;
    }

    private Optional<DragGesture.Gesture> press(MouseEvent event) {
        requestFocus();
        undoGroup.end();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        int index = primary ? pick(event) : -1;
        if (index >= 0) {
            selection.select(index / handlesPerEntry());
            layout.grab(index % handlesPerEntry());
            E entry = selection.get();
            if (event.isAltDown()) {
                return Optional.of(dragEntry(selection.beginAdding("Duplicate " + noun), entry));
            }
            return Optional.of(dragEntry(selection.beginReplacing("Move " + noun), entry));
        }
        if (primary && event.getClickCount() == 2) {
            E entry = layout.insertedAt(event.getX());
            UndoableEdit<Optional<E>> edit = selection.beginAdding("Add " + noun);
            edit.set(Optional.of(entry));
            return Optional.of(dragEntry(edit, entry));
        }
        return layout.pressBackground(event);
    }

    private DragGesture.Gesture dragEntry(UndoableEdit<Optional<E>> edit, E entry) {
        int countBefore = selection.list().get().size();
        Consumer<DragGesture.Move> onMove = move -> {
            double y = move.pointer().getY();
            boolean off = y < -DRAG_OFF_PIXELS || y > getHeight() + DRAG_OFF_PIXELS;
            // The last entry cannot be removed, so it follows the pointer even there.
            if (!(off && edit.set(Optional.empty()))) {
                edit.set(Optional.of(layout.moved(entry, move.offset(), move.precision())));
            }
        };
        Runnable onFinish = () -> {
            if (selection.list().get().size() >= countBefore) {
                edit.commit();
                return;
            }
            // The entry was dragged off, so record the step as a removal.
            edit.cancel();
            if (selection.list().get().size() == countBefore) {
                selection.remove("Remove " + noun);
            }
        };
        return DragGesture.Gesture.of(onMove, onFinish, edit::cancel);
    }

    @Override
    protected void layoutChildren() {
        List<Point2D> handlePositions = handlePositions();
        for (int i = 0; i < handlePositions.size(); i++) {
            Widgets.centre(
                    handles.get(i),
                    handlePositions.get(i).getX(),
                    handlePositions.get(i).getY());
        }
    }
}
