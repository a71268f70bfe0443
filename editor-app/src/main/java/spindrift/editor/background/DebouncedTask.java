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

/** Runs a job on its own thread shortly after its inputs stop changing, while it is {@link #enabled}. */
public final class DebouncedTask<T> implements AutoCloseable {
    private static final Duration DELAY = Duration.millis(250);

    private final ObjectProperty<Optional<T>> result = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty enabled = new SimpleBooleanProperty();
    private final StringProperty error = new SimpleStringProperty("");
    private final PauseTransition delay = new PauseTransition(DELAY);
    private Thread thread = new Thread();

    public interface Job<T> {
        /** Runs the job. It may publish several results, and must stop if its thread is interrupted. */
        void run(Consumer<T> publish) throws IOException, NoGlException, InterruptedException;
    }

    /** {@code createJob} runs on the JavaFX thread. The task restarts whenever a value that it has read changes. */
    public DebouncedTask(String name, Function<Inputs, Job<T>> createJob) {
        DependencyTracker dependencies = DependencyTracker.onChange(this::restart);
        delay.setOnFinished(event -> {
            Job<T> next = dependencies.compute(createJob);
            thread = Threads.daemon(name, () -> run(next));
            thread.start();
        });
        enabled.subscribe((before, after) -> restart());
    }

    /** Returns the latest result, which may belong to an earlier edit. */
    public ObservableValue<Optional<T>> result() {
        return result;
    }

    public BooleanProperty enabled() {
        return enabled;
    }

    /** Returns the error of the last job, or an empty string if it succeeded. */
    public ObservableValue<String> error() {
        return error;
    }

    public void restart() {
        delay.stop();
        thread.interrupt();
        if (enabled.get()) {
            delay.playFromStart();
        }
    }

    private void run(Job<T> job) {
        Thread jobThread = Thread.currentThread();
        try {
            job.run(value -> Platform.runLater(() -> {
                if (jobThread.equals(thread)) {
                    error.set("");
                    result.set(Optional.of(value));
                }
            }));
        } catch (InterruptedException | ClosedByInterruptException superseded) {
            jobThread.interrupt();
        } catch (IOException | NoGlException | RuntimeException | Error e) {
            Threads.report(e);
            Platform.runLater(() -> error.set(UncaughtErrors.describe(e)));
        }
    }

    @Override
    public void close() {
        delay.stop();
        Threads.stop(thread);
    }
}
