package spindrift.editor.background;

import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.concurrent.Task;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.simulation.threads.Threads;

/** Runs one slow job at a time on its own thread, and shows a progress bar with a cancel button. */
public final class ProgressTask extends HBox {
    private final String name;
    private final ProgressBar bar = new ProgressBar();
    private final Label errorLabel = Widgets.label("", "hint");
    private Optional<Task<Runnable>> current = Optional.empty();

    public interface Job {
        /** Reports its progress from 0 to 1, and returns an action to run on the JavaFX thread. */
        Runnable run(DoubleConsumer progress) throws Exception;
    }

    public ProgressTask(String name) {
        this.name = name;
        getStyleClass().addAll("bar", "progress-task");
        setVisible(false);
        getChildren().addAll(bar, Widgets.button("cancel-" + name, Feather.X, "", "Cancel", this::cancel), errorLabel);
    }

    /** Starts a job, and cancels the previous one if it is still running. */
    public void start(Job job) {
        cancel();
        Task<Runnable> task = new Task<>() {
            @Override
            protected Runnable call() throws Exception {
                try {
                    return job.run(fraction -> updateProgress(fraction, 1));
                } catch (RuntimeException | Error unexpected) {
                    if (!isCancelled()) {
                        Threads.report(unexpected);
                    }
                    throw unexpected;
                }
            }
        };
        task.setOnSucceeded(event -> {
            if (current.equals(Optional.of(task))) {
                setVisible(false);
                task.getValue().run();
            }
        });
        task.setOnFailed(event -> errorLabel.setText(
                "Failed: " + Objects.requireNonNullElse(task.getException().getMessage(), "see the log")));
        current = Optional.of(task);
        errorLabel.setText("");
        bar.progressProperty().bind(task.progressProperty());
        setVisible(true);
        Threads.daemon(name, task).start();
    }

    public void cancel() {
        current.ifPresent(Task::cancel);
        current = Optional.empty();
        setVisible(false);
    }
}
