package spindrift.editor.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Document;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.FileActions;
import spindrift.editor.storage.FileDialogs;
import spindrift.editor.viewport.ComparisonTarget;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;

/** Shows the library as thumbnails. The user can open a preset, compare with it, or copy a section from it. */
public final class LibraryPanel extends VBox {
    private static final double THUMBNAIL_WIDTH = 150;
    private static final List<Parameter<Preset, ?>> SECTIONS =
            List.of(Preset.SEA, Preset.RAMPS, Preset.SKY, Preset.WIND);

    private final Document document;
    private final FileActions files;
    private final ViewState view;
    private final ObjectProperty<Optional<Path>> folder;
    private final DebouncedTask<List<LibraryEntry>> scanTask;
    private final ListView<LibraryEntry> list = new ListView<>();
    private final Runnable chooseFolder;

    public LibraryPanel(
            Document document, FileActions files, ViewState view, EditorSettings settings, FileDialogs dialogs) {
        this.document = document;
        this.files = files;
        this.view = view;
        setId("library");
        folder = new SimpleObjectProperty<>(
                settings.list("library.folder").stream().findFirst().map(Path::of));
        folder.subscribe((before, chosen) -> settings.putList(
                "library.folder", chosen.map(Path::toString).stream().toList()));
        chooseFolder = () -> dialogs.chooseFolder(folder.get()).ifPresent(chosen -> folder.set(Optional.of(chosen)));
        scanTask = new DebouncedTask<>("library scanning", in -> {
            // A save may have changed a file in the folder.
            var unused = in.get(document.savedValue());
            return new LibraryScanner(in.get(folder), settings.folder().resolve("thumbnails"));
        });

        TextField search = new TextField();
        search.setId("library-search");
        search.setPromptText("Search");
        HBox.setHgrow(search, Priority.ALWAYS);
        DependencyTracker.watch(in -> fill(in.get(scanTask.result()).orElse(List.of()), in.get(search.textProperty())));
        list.setCellFactory(unused -> new EntryCell());
        list.setPlaceholder(Widgets.label("Nothing found", "hint"));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                withSelected(this::open);
            }
        });
        setVgrow(list, Priority.ALWAYS);

        MenuButton copySection = new MenuButton("Copy");
        copySection.setId("copy-section");
        copySection.setFocusTraversable(false);
        copySection.getItems().addAll(copySectionItems());
        HBox actions = Widgets.bar(
                Widgets.button(
                        "library-open",
                        Feather.EXTERNAL_LINK,
                        "",
                        "Open the selected preset, or double-click it",
                        () -> withSelected(this::open)),
                Widgets.button(
                        "library-compare", Feather.COLUMNS, "", "Compare with the selected preset", this::compare),
                copySection);
        actions.disableProperty()
                .bind(list.getSelectionModel().selectedIndexProperty().lessThan(0));
        getChildren()
                .addAll(
                        Widgets.bar(
                                search,
                                Widgets.button(
                                        "library-folder",
                                        Feather.FOLDER,
                                        "",
                                        "Choose a folder of your own presets",
                                        chooseFolder)),
                        list,
                        actions);
    }

    public DebouncedTask<?> task() {
        return scanTask;
    }

    public void chooseFolder() {
        chooseFolder.run();
    }

    public void compare() {
        withSelected(entry -> view.compared().set(Optional.of(new ComparisonTarget(entry.title(), entry.preset()))));
    }

    /** Returns a menu item for each section that can be copied from the selected preset. */
    public List<MenuItem> copySectionItems() {
        return SECTIONS.stream()
                .map(section -> {
                    MenuItem item =
                            new MenuItem("Copy only its " + section.label().toLowerCase(Locale.ROOT));
                    item.setOnAction(event -> withSelected(entry -> copySection(section, entry)));
                    item.disableProperty()
                            .bind(list.getSelectionModel()
                                    .selectedIndexProperty()
                                    .lessThan(0));
                    return item;
                })
                .toList();
    }

    private <T> void copySection(Parameter<Preset, T> section, LibraryEntry entry) {
        ParameterBinding<T> binding = ParameterBinding.of(document, section);
        binding.apply(binding.stepName("Copy"), entry.preset().get(section));
    }

    private void open(LibraryEntry entry) {
        entry.file().ifPresentOrElse(files::open, () -> files.openFromLibrary(entry.name()));
    }

    private void withSelected(Consumer<LibraryEntry> action) {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
    }

    private void fill(List<LibraryEntry> all, String search) {
        Optional<String> chosen =
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(LibraryEntry::name);
        list.getItems()
                .setAll(all.stream().filter(entry -> entry.matches(search)).toList());
        list.getSelectionModel().clearSelection();
        list.getItems().stream()
                .filter(entry -> chosen.equals(Optional.of(entry.name())))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
    }

    private final class EntryCell extends ListCell<LibraryEntry> {
        private final ImageView thumbnail = new ImageView();

        EntryCell() {
            thumbnail.setFitWidth(THUMBNAIL_WIDTH);
            thumbnail.setFitHeight(THUMBNAIL_WIDTH * LibraryScanner.HEIGHT / LibraryScanner.WIDTH);
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2) {
                    withSelected(LibraryPanel.this::open);
                }
            });
        }

        @Override
        protected void updateItem(LibraryEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(empty ? "" : entry.title());
            setGraphic(empty ? null : thumbnail);
            thumbnail.setImage(empty ? null : entry.thumbnail().orElse(null));
        }
    }
}
