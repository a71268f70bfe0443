package spindrift.editor.storage;

import java.nio.file.Path;
import java.util.Optional;

/** The questions and reports that opening and saving put to the artist. */
public interface FileDialogs {
    /** What is to become of some edits. */
    enum Answer {
        KEEP,
        DISCARD,
        CANCEL
    }

    Optional<Path> chooseFileToOpen(FileFilter kind, Optional<Path> near);

    Optional<Path> chooseFileToSave(FileFilter kind, Optional<Path> near, String suggestedName);

    Answer askToSave(String title);

    boolean askToReplace(Path file);

    /** Asks whether to save over a file that another program has changed. */
    boolean askToOverwrite(String title);

    Optional<Path> chooseFolder(Optional<Path> near);

    /** Whether to take a file that has changed on disk in place of the edits. */
    boolean askToReload(String title);

    /** If the artist cancels, the question comes again at the next start. */
    Answer askToRecover(String title);

    void showError(String heading, String message);

    void showNote(String heading, String message);
}
