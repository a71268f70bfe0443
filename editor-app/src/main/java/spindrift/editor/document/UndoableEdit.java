package spindrift.editor.document;

import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * An edit in progress, such as a drag. The document follows every {@link #set}, but the undo history records only the
 * last.
 */
public interface UndoableEdit<T> {
    /** Previews a value. Returns false, and changes nothing, if the value is not allowed. */
    boolean set(T value);

    /**
     * Ends the edit as one undo step, or as none if nothing has changed.
     *
     * @param mergeKey if the previous step was committed with the same key, the two are merged
     */
    void commit(Object mergeKey);

    default void commit() {
        commit(new Object());
    }

    /** Restores the value from before the edit. */
    void cancel();

    /** Returns an edit of something outside the document, which has no undo. */
    static <T> UndoableEdit<T> of(Consumer<T> onSet, Runnable onCommit, Runnable onCancel) {
        return new UndoableEdit<>() {
            @Override
            public boolean set(T value) {
                onSet.accept(value);
                return true;
            }

            @Override
            public void commit(Object mergeKey) {
                onCommit.run();
            }

            @Override
            public void cancel() {
                onCancel.run();
            }
        };
    }

    /** Returns a view of this edit that sets one part of the value. */
    default <P> UndoableEdit<P> forPart(Predicate<P> setPart) {
        UndoableEdit<T> whole = this;
        return new UndoableEdit<>() {
            @Override
            public boolean set(P part) {
                return setPart.test(part);
            }

            @Override
            public void commit(Object mergeKey) {
                whole.commit(mergeKey);
            }

            @Override
            public void cancel() {
                whole.cancel();
            }
        };
    }
}
