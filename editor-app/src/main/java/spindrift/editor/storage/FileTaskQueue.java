package spindrift.editor.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import spindrift.presets.file.PresetException;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.threads.Threads;

/** Runs file reads and writes in order on a background thread, and shows their errors. */
public record FileTaskQueue(Executor thread, Executor uiThread, FileDialogs dialogs) {
    @FunctionalInterface
    public interface Work<T> {
        T run() throws PresetException, AssetException;
    }

    /** Passes the result to {@code then} on the JavaFX thread, or shows the error in a dialog with this heading. */
    public <T> void run(String errorHeading, Work<T> work, Consumer<T> then) {
        run(errorHeading, work, then, () -> {});
    }

    /** Also runs {@code afterwards} on the JavaFX thread, whether or not something has failed. */
    <T> void run(String errorHeading, Work<T> work, Consumer<T> then, Runnable afterwards) {
        thread.execute(() -> {
            Runnable outcome = attempt(errorHeading, work, then);
            uiThread.execute(() -> {
                try {
                    outcome.run();
                } finally {
                    afterwards.run();
                }
            });
        });
    }

    /** Runs the work, and returns the action that delivers its result or shows its error. */
    private <T> Runnable attempt(String errorHeading, Work<T> work, Consumer<T> then) {
        try {
            T result = work.run();
            return () -> then.accept(result);
        } catch (PresetException | AssetException e) {
            return () -> dialogs.showError(errorHeading, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            Threads.report(e);
            return () -> dialogs.showError(
                    errorHeading, "This is a bug in Spindrift, and the log has the details. (" + e + ")");
        }
    }

    /**
     * Runs a periodic check, whose failure opens no dialog. {@code onResult} and then {@code afterwards} run on the
     * JavaFX thread, and {@code afterwards} runs even if something has failed.
     */
    <T> void poll(Supplier<T> check, Consumer<T> onResult, Runnable afterwards) {
        var unused = CompletableFuture.supplyAsync(check, thread)
                .thenAcceptAsync(onResult, uiThread)
                .whenCompleteAsync(
                        (done, error) -> {
                            if (error != null) {
                                Threads.report(Objects.requireNonNullElse(error.getCause(), error));
                            }
                            afterwards.run();
                        },
                        uiThread);
    }

    /** Asks where to save a file. A name with no extension gets the filter's first extension. */
    public void chooseFileToSave(FileFilter filter, Optional<Path> near, String suggestedName, Consumer<Path> then) {
        dialogs.chooseFileToSave(filter, near, suggestedName).ifPresent(chosen -> {
            if (chosen.getFileName().toString().contains(".")) {
                then.accept(chosen);
                return;
            }
            // The chooser has asked only about the name without the extension.
            Path file = chosen.resolveSibling(
                    chosen.getFileName() + "." + filter.extensions().get(0));
            run("Could not save", () -> Files.exists(file), exists -> {
                if (!exists || dialogs.askToReplace(file)) {
                    then.accept(file);
                }
            });
        });
    }
}
