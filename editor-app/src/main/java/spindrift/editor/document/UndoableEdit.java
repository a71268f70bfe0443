package spindrift.editor.document;

import java.util.function.Consumer;
import java.util.function.Predicate;

/** A change under way, such as a drag. The document follows each {@link #set}; history learns only of the last. */
public interface UndoableEdit<T> {
    /** Shows a value. Returns false, and changes nothing, if it is not allowed here. */
    boolean set(T value);

    /**
     * Ends the change as one undo step, or none if nothing differs.
     *
     * @param visit if the step before ended with this same object, the two become one
     */
    void commit(Object visit);

    default void commit() {
        commit(new Object());
    }

    /** Puts back what was there. */
    void cancel();

    /** A change of something that is outside the document, and so outside undo. */
    static <T> UndoableEdit<T> of(Consumer<T> onSet, Runnable onCommit, Runnable onCancel) {
        return new UndoableEdit<>() {
            @Override
            public boolean set(T value) {
                onSet.accept(value);
                return true;
            }

            @Override
            public void commit(Object visit) {
                onCommit.run();
            }

            @Override
            public void cancel() {
                onCancel.run();
            }
        };
    }

    /** The same change, made through a part of the value. */
    default <P> UndoableEdit<P> through(Predicate<P> setPart) {
        UndoableEdit<T> whole = this;
        return new UndoableEdit<>() {
            @Override
            public boolean set(P part) {
                return setPart.test(part);
            }

            @Override
            public void commit(Object visit) {
                whole.commit(visit);
            }

            @Override
            public void cancel() {
                whole.cancel();
            }
        };
    }
}
