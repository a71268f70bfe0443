package spindrift.editor.control;

import java.io.File;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileFilter;
import spindrift.presets.form.FilePathType;

/** Shows which file a setting names. A click chooses another, and so does a file that is dropped on it. */
final class FileButton extends Button {
    private final ParameterBinding<String> field;

    FileButton(ParameterBinding<String> field, FilePathType kind) {
        this.field = field;

        getStyleClass().add("file-button");
        setGraphic(new FontIcon(Feather.FOLDER));
        setMnemonicParsing(false);
        setFocusTraversable(false);
        field.watch(path -> {
            setText(path.isEmpty() ? kind.emptyLabel() : FilePathType.nameOf(path));
            setTooltip(Widgets.tooltip((path + "\nClick to choose a file, or drop one here.").strip()));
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
    static FileChooser chooser(FilePathType kind, String title, String near) {
        List<String> patterns = new FileFilter(title, kind.extensions()).patterns();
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
