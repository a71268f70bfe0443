package spindrift.editor.library;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Document;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.storage.FileActions;
import spindrift.editor.storage.FileDialogs;
import spindrift.editor.viewport.ComparisonTarget;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;

/** Shows the library as thumbnails. The user can open a preset, compare with it, extend it, or take a section from it. */
public final class LibraryPanel extends VBox {

    private static final List<Parameter<Preset, ?>> SECTIONS = Preset.FORM.parameters().stream()
            .filter(parameter -> !parameter.equals(Preset.NAME) && !parameter.equals(Preset.FORCE))
            .toList();

    private final Document document;
    private final FileActions files;
    private final ViewState view;
    private final ObjectProperty<Optional<Path>> folder;
    private final DebouncedTask<List<LibraryEntry>> scanTask;
    private final ListView<LibraryRow> list = new ListView<>();
    private final ObjectProperty<Set<String>> closedFolders = new SimpleObjectProperty<>(Set.of());
    private final ObservableValue<Boolean> nothingSelected =
            ComputedValue.of(in -> selected(in).isEmpty());
    private final Runnable chooseFolder;
    private final ObservableValue<List<LibraryEntry>> entries;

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

        entries = scanTask.result().map(found -> found.orElse(List.of()));

        TextField search = new TextField();
        search.setId("library-search");
        search.setPromptText("Search");
        HBox.setHgrow(search, Priority.ALWAYS);
        DependencyTracker.watch(in -> fill(in, in.get(search.textProperty())));
        list.setCellFactory(unused -> new LibraryCell(this::toggleFolder, this::open));
        Label nothingFound = Widgets.label("Nothing found", "hint");
        nothingFound.visibleProperty().bind(search.textProperty().isNotEmpty());
        list.setPlaceholder(new StackPane(nothingFound));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                withSelected(this::open);
            }
        });
        setVgrow(list, Priority.ALWAYS);

        MenuButton takeSection = new MenuButton("Take");
        takeSection.setId("take");
        takeSection.setFocusTraversable(false);
        takeSection.getItems().addAll(takeSectionItems());
        HBox actions = Widgets.bar(
                Widgets.button(
                        "library-open",
                        Feather.EXTERNAL_LINK,
                        "",
                        "Open the selected preset, or double-click it",
                        () -> withSelected(this::open)),
                Widgets.button(
                        "library-compare", Feather.COLUMNS, "", "Compare with the selected preset", this::compare),
                Widgets.button(
                        "library-child",
                        Feather.GIT_BRANCH,
                        "",
                        "Start a new preset that extends the selected one",
                        () -> withSelected(entry -> files.createChildOf(entry.reference()))),
                takeSection);
        actions.disableProperty().bind(nothingSelected);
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

    ObservableValue<List<LibraryEntry>> entries() {
        return entries;
    }

    public void chooseFolder() {
        chooseFolder.run();
    }

    public void compare() {
        withSelected(entry -> view.compared().set(Optional.of(new ComparisonTarget(entry.title(), entry.preset()))));
    }

    /** Returns a menu item for each section that can be taken from the selected preset. */
    public List<MenuItem> takeSectionItems() {
        return SECTIONS.stream()
                .map(section -> {
                    MenuItem item =
                            new MenuItem("Take only its " + section.label().toLowerCase(Locale.ROOT));
                    item.setOnAction(event -> withSelected(entry -> takeSection(section, entry)));
                    item.disableProperty().bind(nothingSelected);
                    return item;
                })
                .toList();
    }

    private <T> void takeSection(Parameter<Preset, T> section, LibraryEntry entry) {
        ParameterBinding<T> binding = ParameterBinding.of(document, section);
        binding.apply(binding.stepName("Take"), entry.preset().get(section));
    }

    private void open(LibraryEntry entry) {
        if (entry.isBuiltIn()) {
            files.openFromLibrary(entry.reference());
        } else {
            files.open(Path.of(entry.reference()));
        }
    }

    private void toggleFolder(String name) {
        Set<String> closed = new HashSet<>(closedFolders.get());
        if (!closed.remove(name)) {
            closed.add(name);
        }
        closedFolders.set(closed);
    }

    private Optional<LibraryEntry> selected(Inputs in) {
        return in.get(list.getSelectionModel().selectedItemProperty()) instanceof LibraryEntry entry
                ? Optional.of(entry)
                : Optional.empty();
    }

    private void withSelected(Consumer<LibraryEntry> action) {
        selected(Inputs.UNTRACKED).ifPresent(action);
    }

    private void fill(Inputs in, String search) {
        Optional<String> chosen = selected(Inputs.UNTRACKED).map(LibraryEntry::reference);
        List<LibraryEntry> found =
                in.get(entries).stream().filter(entry -> entry.matches(search)).toList();
        list.getItems().setAll(LibraryRow.of(found, search.isBlank() ? in.get(closedFolders) : Set.of()));
        list.getSelectionModel().clearSelection();
        list.getItems().stream()
                .filter(row -> row instanceof LibraryEntry entry && chosen.equals(Optional.of(entry.reference())))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
    }
}
