package spindrift.editor.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;

/**
 * The undo and redo stacks. Consecutive steps with the same merge key are merged into one. Presets share their
 * unchanged parts, so steps are cheap.
 */
final class UndoHistory {
    record Step(String name, Preset before, Preset after, Object mergeKey) {}

    private final Deque<Step> undoStack = new ArrayDeque<>();
    private final Deque<Step> redoStack = new ArrayDeque<>();

    void record(Step step) {
        if (step.before.equalsApartFromForce(step.after)) {
            return;
        }
        boolean merge = redoStack.isEmpty()
                && !undoStack.isEmpty()
                && undoStack.element().mergeKey.equals(step.mergeKey);
        Preset before = merge ? undoStack.pop().before : step.before;
        redoStack.clear();
        if (!before.equalsApartFromForce(step.after)) {
            undoStack.push(new Step(step.name, before, step.after, step.mergeKey));
        }
    }

    Optional<Preset> undo() {
        return move(undoStack, redoStack).map(Step::before);
    }

    Optional<Preset> redo() {
        return move(redoStack, undoStack).map(Step::after);
    }

    /** Returns the names of all steps, oldest first, with those that have been undone last. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        undoStack.descendingIterator().forEachRemaining(step -> names.add(step.name));
        redoStack.forEach(step -> names.add(step.name));
        return names;
    }

    int stepsDone() {
        return undoStack.size();
    }

    /** Returns an empty string if there is nothing to undo. */
    String undoName() {
        return undoStack.isEmpty() ? "" : undoStack.element().name;
    }

    String redoName() {
        return redoStack.isEmpty() ? "" : redoStack.element().name;
    }

    private static Optional<Step> move(Deque<Step> from, Deque<Step> to) {
        Optional<Step> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}
