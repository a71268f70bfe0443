package spindrift.editor.control;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.form.FileListType;
import spindrift.presets.form.FilePathType;

/** A list of files. More are added with a chooser, or by dropping them on it. */
final class FileListControl extends VBox {
    private final ParameterBinding<List<String>> field;

    FileListControl(ParameterBinding<List<String>> field, FileListType kind) {
        this.field = field;
        setId(field.id());
        getStyleClass().add("rows");
        ListView<String> list = new ListView<>();
        list.getStyleClass().add("entry-list");
        list.setPlaceholder(Widgets.label("Drop files here, or it plays the built-in pool", "hint"));
        list.setTooltip(Widgets.tooltip(field.help()));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        field.watch(paths -> list.getItems()
                .setAll(paths.stream().map(path -> FilePathType.nameOf(path)).toList()));

        Button add = Widgets.button(
                field.id() + "-add",
                Feather.PLUS,
                field.stepName("Add"),
                "Choose one or more files",
                () -> Optional.ofNullable(FileButton.chooser(
                                        kind.elementType(),
                                        field.stepName("Add"),
                                        field.get().stream().findFirst().orElse(""))
                                .showOpenMultipleDialog(getScene().getWindow()))
                        .ifPresent(this::add));
        Button remove = Widgets.button(field.id() + "-remove", Feather.TRASH_2, "", "Remove the selected files", () -> {
            List<Integer> picked = List.copyOf(list.getSelectionModel().getSelectedIndices());
            field.apply(
                    field.stepName("Remove"),
                    IntStream.range(0, field.get().size())
                            .filter(i -> !picked.contains(i))
                            .mapToObj(field.get()::get)
                            .toList());
        });
        remove.disableProperty()
                .bind(list.getSelectionModel().selectedIndexProperty().lessThan(0));
        add.disableProperty().bind(field.value().map(paths -> paths.size() == kind.maxSize()));
        setOnDragDropped(event -> {
            add(event.getDragboard().getFiles());
            event.setDropCompleted(event.getDragboard().hasFiles());
            event.consume();
        });
        getChildren().addAll(list, Widgets.bar(add, Widgets.spring(), remove));
    }

    private void add(List<File> files) {
        field.apply(
                field.stepName("Add"),
                Stream.concat(field.get().stream(), files.stream().map(File::getAbsolutePath))
                        .distinct()
                        .limit(((FileListType) field.kind()).maxSize())
                        .toList());
    }
}
