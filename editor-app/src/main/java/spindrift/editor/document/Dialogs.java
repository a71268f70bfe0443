package spindrift.editor.document;

import java.nio.file.Path;
import java.util.Optional;

/** The questions and reports that opening and saving put to the artist. */
public interface Dialogs {
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    Optional<Path> chooseFileToOpen(FileKind kind, Optional<Path> near);

    Optional<Path> chooseFileToSave(FileKind kind, Optional<Path> near, String suggestedName);

    Answer askToSave(String title);

    boolean askToReplace(Path file);

    void showError(String heading, String message);

    void showNote(String heading, String message);
}
