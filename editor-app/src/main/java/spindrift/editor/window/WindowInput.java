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

/** Handles window-wide keys and dropped files. */
record WindowInput(EditorContext context, ReferencePanel reference) {
    void install(Scene scene) {
        installKeys(scene);
        installFileDrop(scene);
    }

    private void installKeys(Scene scene) {
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), context.document()::redo);
        // Lists and scroll panes would otherwise consume the space bar.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && !isTyped(event)) {
                context.view().togglePlaying();
                event.consume();
            }
        });
        // A space or a full stop that is typed into a field must not also act as a shortcut.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (isTyped(event) && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.PERIOD)) {
                event.consume();
            }
        });
    }

    private static boolean isTyped(KeyEvent event) {
        return event.getTarget() instanceof TextInputControl;
    }

    private void installFileDrop(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            // Open it later, so that a question about saving does not block the program that the file came from.
            dropped.stream().findFirst().ifPresent(file -> Platform.runLater(() -> openDropped(file)));
        });
    }

    /** Shows an image as the reference photo, and opens any other file as a preset. */
    private void openDropped(File dropped) {
        String extension = dropped.getName().replaceAll(".*\\.", "").toLowerCase(Locale.ROOT);
        if (FileFilter.PICTURE.extensions().contains(extension)) {
            reference.open(dropped.toPath());
        } else {
            context.files().open(dropped.toPath());
        }
    }
}
