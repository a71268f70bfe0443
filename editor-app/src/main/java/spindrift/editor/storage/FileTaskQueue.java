package spindrift.editor.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import spindrift.presets.file.PresetException;
import spindrift.simulation.io.AssetException;

/** Runs reading and writing on another thread, in order, and shows what goes wrong. */
public record FileTaskQueue(Executor thread, FileDialogs dialogs) {
    @FunctionalInterface
    public interface Work<T> {
        T run() throws PresetException, AssetException;
    }

    /** Gives the result to {@code then} on the JavaFX thread, or shows the error under a heading. */
    public <T> void run(String failure, Work<T> work, Consumer<T> then) {
        thread.execute(() -> {
            try {
                T result = work.run();
                Platform.runLater(() -> then.accept(result));
            } catch (PresetException | AssetException e) {
                Platform.runLater(() -> dialogs.showError(failure, String.valueOf(e.getMessage())));
            }
        });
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
