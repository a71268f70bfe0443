package spindrift.editor.background;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.threads.Threads;

/** Works something out on a thread of its own, a moment after the edits stop, for as long as somebody is looking. */
public final class DebouncedTask<T> implements AutoCloseable {
    private static final Duration PAUSE = Duration.millis(250);

    private final ObjectProperty<Optional<T>> made = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private final StringProperty trouble = new SimpleStringProperty("");
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private Thread thread = new Thread();

    public interface Job<T> {
        /** It may publish several times, and must give up if its thread is interrupted. */
        void run(Consumer<T> publish) throws IOException, NoGlException, InterruptedException;
    }

    /** {@code createJob} runs on the JavaFX thread. The task restarts whenever a value that it has read changes. */
    public DebouncedTask(String name, Function<Inputs, Job<T>> createJob) {
        DependencyTracker dependencies = DependencyTracker.onChange(this::restart);
        pause.setOnFinished(event -> {
            Job<T> next = dependencies.compute(createJob);
            thread = Threads.daemon(name, () -> run(next));
            thread.start();
        });
        wanted.subscribe((before, after) -> restart());
    }

    /** The latest, which may be of an earlier edit. */
    public ObservableValue<Optional<T>> made() {
        return made;
    }

    public BooleanProperty wanted() {
        return wanted;
    }

    /** Why the last job failed; empty if it did not. */
    public ObservableValue<String> trouble() {
        return trouble;
    }

    public void restart() {
        pause.stop();
        thread.interrupt();
        if (wanted.get()) {
            pause.playFromStart();
        }
    }

    private void run(Job<T> job) {
        Thread own = Thread.currentThread();
        try {
            job.run(result -> Platform.runLater(() -> {
                if (own.equals(thread)) {
                    trouble.set("");
                    made.set(Optional.of(result));
                }
            }));
        } catch (InterruptedException | ClosedByInterruptException superseded) {
            own.interrupt();
        } catch (IOException | NoGlException | RuntimeException | Error e) {
            Threads.report(e);
            Platform.runLater(() -> trouble.set(UncaughtErrors.describe(e)));
        }
    }

    @Override
    public void close() {
        pause.stop();
        Threads.stop(thread);
    }
}
