package spindrift.editor.window;

import java.io.File;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import spindrift.editor.context.EditorContext;
import spindrift.editor.storage.FileFilter;

/** The keys and dropped files that the window as a whole takes. */
record WindowInput(EditorContext bench, ReferencePanel reference) {
    void install(Scene scene) {
        takeKeys(scene);
        takeDrops(scene);
    }

    private void takeKeys(Scene scene) {
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), bench.document()::redo);
        // Lists and scroll panes would keep the space bar to themselves.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && !isTyped(event)) {
                bench.view().togglePlaying();
                event.consume();
            }
        });
        // A space or a full stop that is typed is not also a shortcut.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (isTyped(event) && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.PERIOD)) {
                event.consume();
            }
        });
    }

    private static boolean isTyped(KeyEvent event) {
        return event.getTarget() instanceof TextInputControl;
    }

    private void takeDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            // Later, so that the program that the file came from is not held up by a question about saving.
            dropped.stream().findFirst().ifPresent(file -> Platform.runLater(() -> take(file)));
        });
    }

    /** A picture is pinned as the reference; anything else is taken for a preset. */
    private void take(File dropped) {
        String extension = dropped.getName().replaceAll(".*\\.", "").toLowerCase(Locale.ROOT);
        if (FileFilter.PICTURE.extensions().contains(extension)) {
            reference.pin(dropped.toPath());
        } else {
            bench.files().open(dropped.toPath());
        }
    }
}
