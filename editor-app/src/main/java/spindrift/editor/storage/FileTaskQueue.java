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

/** Runs reading and writing on another thread, in order, and shows what goes wrong. */
public record FileTaskQueue(Executor thread, Executor uiThread, FileDialogs dialogs) {
    @FunctionalInterface
    public interface Work<T> {
        T run() throws PresetException, AssetException;
    }

    /** Gives the result to {@code then} on the JavaFX thread, or shows the error under a heading. */
    public <T> void run(String failure, Work<T> work, Consumer<T> then) {
        run(failure, work, then, () -> {});
    }

    /** Also runs {@code afterwards} on the JavaFX thread, whether or not something has failed. */
    <T> void run(String failure, Work<T> work, Consumer<T> then, Runnable afterwards) {
        thread.execute(() -> {
            Runnable outcome = attempt(failure, work, then);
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
    private <T> Runnable attempt(String failure, Work<T> work, Consumer<T> then) {
        try {
            T result = work.run();
            return () -> then.accept(result);
        } catch (PresetException | AssetException e) {
            return () -> dialogs.showError(failure, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            Threads.report(e);
            return () ->
                    dialogs.showError(failure, "This is a bug in Spindrift, and the log has the details. (" + e + ")");
        }
    }

    /**
     * Runs a check that the artist did not ask for, so a failure opens no dialog. {@code onResult} and then {@code
     * afterwards} run on the JavaFX thread, and {@code afterwards} runs even if something has failed.
     */
    <T> void poll(Supplier<T> check, Consumer<T> onResult, Runnable afterwards) {
        var unused = CompletableFuture.supplyAsync(check, thread)
                .thenAcceptAsync(onResult, uiThread)
                .whenCompleteAsync(
                        (done, failure) -> {
                            if (failure != null) {
                                Threads.report(Objects.requireNonNullElse(failure.getCause(), failure));
                            }
                            afterwards.run();
                        },
                        uiThread);
    }

    /** Asks where to save a file. A name with no extension gets the kind's first. */
    public void chooseFileToSave(FileFilter kind, Optional<Path> near, String suggestedName, Consumer<Path> then) {
        dialogs.chooseFileToSave(kind, near, suggestedName).ifPresent(chosen -> {
            if (chosen.getFileName().toString().contains(".")) {
                then.accept(chosen);
                return;
            }
            // The chooser has asked only about the name without the extension.
            Path file = chosen.resolveSibling(
                    chosen.getFileName() + "." + kind.extensions().get(0));
            run("Could not save", () -> Files.exists(file), exists -> {
                if (!exists || dialogs.askToReplace(file)) {
                    then.accept(file);
                }
            });
        });
    }
}
