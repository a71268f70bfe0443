package spindrift.editor.storage;

import java.nio.file.Path;
import java.util.Optional;

/** The dialogs that opening and saving show to the user. */
public interface FileDialogs {
    /** The user's decision about unsaved edits. */
    enum Answer {
        KEEP,
        DISCARD,
        CANCEL
    }

    Optional<Path> chooseFileToOpen(FileFilter filter, Optional<Path> near);

    Optional<Path> chooseFileToSave(FileFilter filter, Optional<Path> near, String suggestedName);

    Answer askToSave(String title);

    boolean askToReplace(Path file);

    /** Asks whether to save over a file that another program has changed. */
    boolean askToOverwrite(String title);

    Optional<Path> chooseFolder(Optional<Path> near);

    /** Asks whether to replace the unsaved edits with a file that has changed on disk. */
    boolean askToReload(String title);

    /** If the user cancels, the question is asked again at the next start. */
    Answer askToRecover(String title);

    /** Reports that a preset's parent cannot be opened, and asks whether to choose another. */
    boolean askToLocateParent(String problem);

    void showError(String heading, String message);

    void showNote(String heading, String message);
}
