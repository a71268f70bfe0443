package spindrift.editor.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import spindrift.presets.Preset;

/** The steps that can be undone and redone. Presets share what a step did not touch, so steps are cheap. */
final class UndoHistory {
    record Step(String name, Preset before, Preset after, Object visit) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    void record(Step step) {
        if (step.before.equals(step.after)) {
            return;
        }
        boolean sameVisit =
                undone.isEmpty() && !done.isEmpty() && done.element().visit.equals(step.visit);
        Preset before = sameVisit ? done.pop().before : step.before;
        undone.clear();
        if (!before.equals(step.after)) {
            done.push(new Step(step.name, before, step.after, step.visit));
        }
    }

    Optional<Preset> undo() {
        return move(done, undone).map(Step::before);
    }

    Optional<Preset> redo() {
        return move(undone, done).map(Step::after);
    }

    /** Empty if there is nothing to undo. */
    String undoName() {
        return done.isEmpty() ? "" : done.element().name;
    }

    String redoName() {
        return undone.isEmpty() ? "" : undone.element().name;
    }

    private static Optional<Step> move(Deque<Step> from, Deque<Step> to) {
        Optional<Step> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}
