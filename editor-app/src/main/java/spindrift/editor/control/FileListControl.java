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

/** Edits a list of files. Files are added with a chooser or by drag and drop. */
final class FileListControl extends VBox {
    private final ParameterBinding<List<String>> binding;

    FileListControl(ParameterBinding<List<String>> binding, FileListType type) {
        this.binding = binding;
        setId(binding.id());
        getStyleClass().add("rows");
        ListView<String> list = new ListView<>();
        list.getStyleClass().add("entry-list");
        list.setPlaceholder(Widgets.label("Drop files here to replace the built-in sounds", "hint"));
        Tooltips.install(list, binding.help());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        binding.watch(paths -> list.getItems()
                .setAll(paths.stream().map(path -> FilePathType.nameOf(path)).toList()));

        Button add = Widgets.button(
                binding.id() + "-add",
                Feather.PLUS,
                binding.stepName("Add"),
                "Choose one or more files",
                () -> Optional.ofNullable(FileButton.chooser(
                                        type.elementType(),
                                        binding.stepName("Add"),
                                        binding,
                                        binding.get().stream().findFirst().orElse(""))
                                .showOpenMultipleDialog(getScene().getWindow()))
                        .ifPresent(this::add));
        Button remove =
                Widgets.button(binding.id() + "-remove", Feather.TRASH_2, "", "Remove the selected files", () -> {
                    List<Integer> picked = List.copyOf(list.getSelectionModel().getSelectedIndices());
                    binding.apply(
                            binding.stepName("Remove"),
                            IntStream.range(0, binding.get().size())
                                    .filter(i -> !picked.contains(i))
                                    .mapToObj(binding.get()::get)
                                    .toList());
                });
        remove.disableProperty()
                .bind(list.getSelectionModel().selectedIndexProperty().lessThan(0));
        add.disableProperty().bind(binding.value().map(paths -> paths.size() == type.maxSize()));
        setOnDragDropped(event -> {
            add(event.getDragboard().getFiles());
            event.setDropCompleted(event.getDragboard().hasFiles());
            event.consume();
        });
        getChildren().addAll(list, Widgets.bar(add, Widgets.spacer(), remove));
    }

    private void add(List<File> files) {
        binding.apply(
                binding.stepName("Add"),
                Stream.concat(binding.get().stream(), files.stream().map(File::getAbsolutePath))
                        .distinct()
                        .limit(((FileListType) binding.type()).maxSize())
                        .toList());
    }
}
