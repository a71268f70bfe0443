package spindrift.editor.control;

import java.io.File;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.document.Field;
import spindrift.editor.storage.FileKind;
import spindrift.presets.form.FileReference;

/** Shows which file a setting names. A click chooses another, and so does a file that is dropped on it. */
final class FileButton extends Button {
    private final Field<String> field;

    FileButton(Field<String> field, FileReference kind) {
        this.field = field;

        getStyleClass().add("file-button");
        setGraphic(new FontIcon(Feather.FOLDER));
        setMnemonicParsing(false);
        setFocusTraversable(false);
        field.watch(path -> {
            setText(path.isEmpty() ? kind.without() : FileReference.nameOf(path));
            setTooltip(Parts.tooltip((path + "\nClick to choose a file, or drop one here.").strip()));
        });
        setOnAction(event -> Optional.ofNullable(chooser(kind, field.stepName("Choose the"), field.get())
                        .showOpenDialog(getScene().getWindow()))
                .ifPresent(this::take));
        setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream().findFirst().ifPresent(this::take);
            event.setDropCompleted(event.getDragboard().hasFiles());
            event.consume();
        });
    }

    private void take(File file) {
        field.apply(field.stepName("Change"), file.getAbsolutePath());
    }

    /** It opens in the folder of the file {@code near}, if there is one. */
    static FileChooser chooser(FileReference kind, String title, String near) {
        List<String> patterns = new FileKind(title, kind.extensions()).patterns();
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(String.join(", ", kind.extensions()), patterns),
                        new FileChooser.ExtensionFilter("All files", "*"));
        Optional.ofNullable(new File(near).getParentFile())
                .filter(File::isDirectory)
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }
}
