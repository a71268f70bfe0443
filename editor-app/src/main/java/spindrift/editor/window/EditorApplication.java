package spindrift.editor.window;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.stage.Window;
import javafx.util.Duration;
import spindrift.editor.background.UncaughtErrors;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.UserFolders;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.file.Opened;
import spindrift.renderer.preview.PreviewThread;

/** Starts JavaFX and runs the editor until its last window is closed. */
public final class EditorApplication {
    private EditorApplication() {}

    /** Thrown when there is no display to show a window on. */
    public static final class NoDisplayException extends Exception {
        public NoDisplayException(Throwable cause) {
            super(
                    "The editor needs a display, and could not open one (" + cause.getMessage() + ").\n"
                            + "On Linux, set DISPLAY and install GTK 3. The other commands need neither: see spindrift --help.",
                    cause);
        }
    }

    /** {@code isDefault} is whether the user has named no preset. */
    public static void run(Opened opened, boolean isDefault, FindingLocation location)
            throws NoDisplayException, InterruptedException {
        run(opened, UserFolders.current().settings(), window -> {
            window.show(location);
            if (isDefault) {
                window.offerLibraryAtFirstStart();
            }
        });
    }

    /** {@code onShown} is called on the JavaFX thread. */
    public static void run(Opened opened, Path settingsFolder, Consumer<EditorWindow> onShown)
            throws NoDisplayException, InterruptedException {
        PreviewThread.preload();
        ExecutorService fileThread = Executors.newSingleThreadExecutor(work -> new Thread(work, "file access"));
        EditorSettings settings = new EditorSettings(settingsFolder.resolve("editor.properties"), fileThread);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> show(opened, onShown, settings, fileThread, closed));
        } catch (RuntimeException | LinkageError e) {
            throw new NoDisplayException(e);
        }
        closed.join();
        // A save that is in progress must finish.
        fileThread.shutdown();
        fileThread.awaitTermination(1, TimeUnit.HOURS);
    }

    private static void show(
            Opened opened,
            Consumer<EditorWindow> onShown,
            EditorSettings settings,
            Executor fileThread,
            CompletableFuture<Boolean> closed) {
        try {
            Window.getWindows()
                    .subscribe(() -> Platform.runLater(() -> {
                        if (Window.getWindows().isEmpty()) {
                            closed.complete(true);
                        }
                    }));
            Platform.setImplicitExit(false);
            UncaughtErrors errors = new UncaughtErrors(System.err, Platform::runLater);
            Thread.setDefaultUncaughtExceptionHandler(errors);
            EditorWindow window = EditorWindow.open(opened, settings, fileThread, errors);
            onShown.accept(window);
            // A dialog that opens before the window has its size appears in the corner of the screen.
            PauseTransition delay = new PauseTransition(Duration.seconds(1));
            delay.setOnFinished(event -> {
                if (!Window.getWindows().isEmpty()) {
                    window.offerRecovery();
                }
            });
            delay.play();
        } catch (RuntimeException e) {
            closed.completeExceptionally(e);
        }
    }
}
