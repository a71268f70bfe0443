package spindrift.editor.window;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import spindrift.editor.storage.FileDialogs;
import spindrift.editor.storage.FileFilter;

/** Shows the file dialogs as modal windows. */
class WindowDialogs implements FileDialogs {
    private final Stage owner;

    WindowDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFileToOpen(FileFilter filter, Optional<Path> near) {
        return Optional.ofNullable(chooser("Open", filter, near).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFileToSave(FileFilter filter, Optional<Path> near, String suggestedName) {
        FileChooser chooser = chooser("Save", filter, near);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Answer askToSave(String title) {
        return askAboutEdits(
                "Save the changes to “" + title + "”?",
                "If you don't, they will be lost.",
                "Save",
                "Don't save",
                "Cancel");
    }

    @Override
    public boolean askToReplace(Path file) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
        String heading = "Replace “" + file.getFileName() + "”?";
        return ask(Alert.AlertType.CONFIRMATION, heading, "A file with that name already exists.", replace, cancel())
                .equals(replace);
    }

    @Override
    public Optional<Path> chooseFolder(Optional<Path> near) {
        DirectoryChooser chooser = new DirectoryChooser();
        folderOf(near).ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public boolean askToOverwrite(String title) {
        ButtonType overwrite = new ButtonType("Overwrite", ButtonBar.ButtonData.OTHER);
        String message =
                "The file on disk may hold changes that are not in your version, and overwriting discards them. "
                        + "To keep both versions, cancel and use Save As.";
        return ask(Alert.AlertType.WARNING, "Overwrite “" + title + "”?", message, overwrite, cancel())
                .equals(overwrite);
    }

    @Override
    public boolean askToReload(String title) {
        ButtonType reload = new ButtonType("Reload", ButtonBar.ButtonData.YES);
        ButtonType keep = new ButtonType("Keep my edits", ButtonBar.ButtonData.CANCEL_CLOSE);
        return ask(
                        Alert.AlertType.CONFIRMATION,
                        "“" + title + "” has changed on disk",
                        "You have unsaved edits. Reloading can be undone; saving will replace what is on disk.",
                        reload,
                        keep)
                .equals(reload);
    }

    @Override
    public Answer askToRecover(String title) {
        return askAboutEdits(
                "Recover your edits to “" + title + "”?",
                "Spindrift stopped before they were saved.",
                "Recover",
                "Delete them",
                "Later");
    }

    /** The last three parameters are the button labels. */
    private Answer askAboutEdits(String heading, String message, String keep, String discard, String cancel) {
        ButtonType pressed = ask(
                Alert.AlertType.CONFIRMATION,
                heading,
                message,
                new ButtonType(keep, ButtonBar.ButtonData.YES),
                new ButtonType(discard, ButtonBar.ButtonData.NO),
                new ButtonType(cancel, ButtonBar.ButtonData.CANCEL_CLOSE));
        return switch (pressed.getButtonData()) {
            case YES -> Answer.KEEP;
            case NO -> Answer.DISCARD;
            default -> Answer.CANCEL;
        };
    }

    @Override
    public boolean askToLocateParent(String problem) {
        ButtonType locate = new ButtonType("Choose its parent…", ButtonBar.ButtonData.OK_DONE);
        String message =
                problem + "\n\nIf you choose another parent, the file is saved with that one and with its overrides.";
        return ask(Alert.AlertType.ERROR, "Could not open the preset's parent", message, locate, cancel())
                .equals(locate);
    }

    @Override
    public void showError(String heading, String message) {
        ask(Alert.AlertType.ERROR, heading, message, ButtonType.OK);
    }

    @Override
    public void showNote(String heading, String message) {
        ask(Alert.AlertType.NONE, heading, message, ButtonType.OK);
    }

    private static ButtonType cancel() {
        return new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private ButtonType ask(Alert.AlertType type, String heading, String message, ButtonType... buttons) {
        Alert alert = new Alert(type, message, buttons);
        alert.initOwner(owner);
        alert.setTitle("Spindrift");
        alert.setHeaderText(heading);
        alert.getDialogPane().setPrefWidth(520);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return alert.showAndWait().orElse(ButtonType.CANCEL);
    }

    private static FileChooser chooser(String title, FileFilter filter, Optional<Path> near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(filter.name(), filter.patterns()),
                        new FileChooser.ExtensionFilter("All files", FileFilter.ALL_FILES));
        folderOf(near).ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    /** Returns a folder itself, or the one that a file is in. */
    private static Optional<File> folderOf(Optional<Path> near) {
        return near.map(path ->
                        Files.isDirectory(path) ? path : path.toAbsolutePath().getParent())
                .filter(Files::isDirectory)
                .map(Path::toFile);
    }
}
