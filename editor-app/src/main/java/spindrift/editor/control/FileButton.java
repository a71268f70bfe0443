package spindrift.editor.control;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileFilter;
import spindrift.presets.form.FilePathType;

/** Shows the file of a file parameter. Clicking it or dropping a file on it chooses another. */
public final class FileButton extends Button {
    private Consumer<String> onChosen;

    FileButton(ParameterBinding<String> binding, FilePathType type) {
        onChosen = path -> binding.apply(binding.stepName("Change"), path);

        getStyleClass().add("file-button");
        setGraphic(new FontIcon(Feather.FOLDER));
        setMnemonicParsing(false);
        setFocusTraversable(false);
        binding.watch(path -> setText(path.isEmpty() ? type.emptyLabel() : FilePathType.nameOf(path)));
        Tooltips.install(
                this, binding.value().map(path -> (path + "\nClick to choose a file, or drop one here.").strip()));
        setOnAction(event -> Optional.ofNullable(chooser(type, binding.stepName("Choose the"), binding, binding.get())
                        .showOpenDialog(getScene().getWindow()))
                .ifPresent(this::setFile));
        setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream().findFirst().ifPresent(this::setFile);
            event.setDropCompleted(event.getDragboard().hasFiles());
            event.consume();
        });
    }

    /** Replaces the plain edit of the parameter, for a file that changes other settings too. */
    public void setOnChosen(Consumer<String> edit) {
        onChosen = edit;
    }

    private void setFile(File file) {
        onChosen.accept(file.getAbsolutePath());
    }

    /** Returns a chooser that opens in the folder of the file {@code near} or, if there is none, in the preset's. */
    static FileChooser chooser(FilePathType type, String title, ValueBinding<?> binding, String near) {
        List<String> patterns = new FileFilter(title, type.extensions()).patterns();
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(String.join(", ", type.extensions()), patterns),
                        new FileChooser.ExtensionFilter("All files", FileFilter.ALL_FILES));
        Optional.ofNullable(new File(near).getParentFile())
                .filter(File::isDirectory)
                .or(() -> binding.location()
                        .flatMap(found -> found.document().file().getValue())
                        .map(preset -> preset.toAbsolutePath().toFile().getParentFile())
                        .filter(File::isDirectory))
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }
}
