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
 * The keys of a curve or the stops of a ramp, as things to grab. A double-click adds one, Alt-drag copies it, the arrow
 * keys nudge it, and Delete or a drag far off the control removes it.
 */
final class KeyHandles<E extends Group<E>> extends Pane {
    private static final double GRAB_PIXELS = 11;
    private static final double DRAG_OFF_PIXELS = 48;

    /** What a curve or a ramp knows about its own entries. Places are in this pane's pixels. */
    interface Layout<E> {
        Point2D placeOf(E entry);

        /** An entry may have several places to take hold of it by; {@link #grab} is told which is taken. */
        default List<Point2D> gripsOf(E entry) {
            return List.of(placeOf(entry));
        }

        default void grab(int grip) {}

        E moved(E entry, Point2D offset, DragPrecision precision);

        E nudged(E entry, ArrowKey arrow);

        /** A new entry that lies on the curve or ramp as it is. */
        E insertedAt(double x);

        /** How far a pointer is from a handle, for picking. */
        default double distance(Point2D handle, Point2D pointer) {
            return handle.distance(pointer);
        }

        default void decorate(Region handle, E entry) {}

        /** What a drag that starts on no handle does. */
        default Optional<DragGesture.Gesture> pressBeside(MouseEvent event) {
            return Optional.empty();
        }
    }

    private final ListSelection<E> selection;
    private final Layout<E> layout;
    private final String noun;
    private final List<Region> handles = new ArrayList<>();
    private final FocusUndoGroup visit = new FocusUndoGroup(this);

    /** Takes the word for an entry, which names the undo steps and, with "-handle", is the handles' style class. */
    KeyHandles(ListSelection<E> selection, String noun, Layout<E> layout) {
        this.selection = selection;
        this.layout = layout;
        this.noun = noun;
        selection.list().watch(this::match);
        selection.index().subscribe(index -> showSelected());
        DragGesture.install(this, this::press);
        setOnMouseMoved(event -> setCursor(pick(event) < 0 ? Cursor.DEFAULT : Cursor.HAND));
        ArrowKey.listen(
                this, arrow -> visit.apply(selection.begin("Nudge " + noun), layout.nudged(selection.get(), arrow)));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                selection.remove("Remove " + noun);
                event.consume();
            }
        });
    }

    private int gripsEach() {
        List<E> entries = selection.list().get();
        return entries.isEmpty() ? 1 : layout.gripsOf(entries.get(0)).size();
    }

    private List<Point2D> grips() {
        return selection.list().get().stream()
                .flatMap(entry -> layout.gripsOf(entry).stream())
                .toList();
    }

    private void match(List<E> entries) {
        int wanted = entries.size() * gripsEach();
        while (handles.size() < wanted) {
            handles.add(Widgets.region(noun + "-handle"));
            getChildren().add(handles.get(handles.size() - 1));
        }
        while (handles.size() > wanted) {
            getChildren().remove(handles.remove(handles.size() - 1));
        }
        for (int i = 0; i < wanted; i++) {
            layout.decorate(handles.get(i), entries.get(i / gripsEach()));
        }
        showSelected();
        requestLayout();
    }

    private void showSelected() {
        for (int i = 0; i < handles.size(); i++) {
            boolean selected = i / gripsEach() == selection.index().getValue();
            handles.get(i).pseudoClassStateChanged(Widgets.SELECTED, selected);
            handles.get(i).setViewOrder(selected ? -1 : 0);
        }
    }

    /** The index of the handle under the pointer, or −1. Of two at one place, the selected one is on top. */
    private int pick(MouseEvent event) {
        Point2D pointer = new Point2D(event.getX(), event.getY());
        List<Point2D> grips = grips();
        int found = -1;
        double nearest = GRAB_PIXELS;
        for (int i = 0; i < grips.size(); i++) {
            double favour = i / gripsEach() == selection.index().getValue() ? 0.5 : 0;
            double distance = layout.distance(grips.get(i), pointer) - favour;
            if (distance < nearest) {
                nearest = distance;
                found = i;
            }
        }
        return found;
    }

    private Optional<DragGesture.Gesture> press(MouseEvent event) {
        requestFocus();
        visit.end();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        int index = primary ? pick(event) : -1;
        if (index >= 0) {
            selection.select(index / gripsEach());
            layout.grab(index % gripsEach());
            E entry = selection.get();
            if (event.isAltDown()) {
                return Optional.of(carry(selection.beginAdding("Duplicate " + noun), entry));
            }
            return Optional.of(carry(selection.beginReplacing("Move " + noun), entry));
        }
        if (primary && event.getClickCount() == 2) {
            E entry = layout.insertedAt(event.getX());
            UndoableEdit<Optional<E>> edit = selection.beginAdding("Add " + noun);
            edit.set(Optional.of(entry));
            return Optional.of(carry(edit, entry));
        }
        return layout.pressBeside(event);
    }

    private DragGesture.Gesture carry(UndoableEdit<Optional<E>> edit, E entry) {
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
            // Dragged off: the step is named for what it did.
            edit.cancel();
            if (selection.list().get().size() == countBefore) {
                selection.remove("Remove " + noun);
            }
        };
        return DragGesture.Gesture.of(onMove, onFinish, edit::cancel);
    }

    @Override
    protected void layoutChildren() {
        List<Point2D> grips = grips();
        for (int i = 0; i < grips.size(); i++) {
            Widgets.centre(handles.get(i), grips.get(i).getX(), grips.get(i).getY());
        }
    }
}
