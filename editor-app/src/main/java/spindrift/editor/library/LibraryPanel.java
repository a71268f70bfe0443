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

/** The library as thumbnails. A double-click opens one; its buttons compare with it, or take a part of it. */
public final class LibraryPanel extends VBox {
    private static final double THUMBNAIL_WIDTH = 150;
    private static final List<Parameter<Preset, ?>> PARTS = List.of(Preset.SEA, Preset.RAMPS, Preset.SKY, Preset.WIND);

    private final Document document;
    private final FileActions files;
    private final ViewState view;
    private final ObjectProperty<Optional<Path>> folder;
    private final DebouncedTask<List<LibraryEntry>> cards;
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
        cards = new DebouncedTask<>("library scanning", in -> {
            // A save may have changed a file in the folder.
            var unused = in.get(document.savedValue());
            return new LibraryScanner(in.get(folder), settings.folder().resolve("thumbnails"));
        });

        TextField search = new TextField();
        search.setId("library-search");
        search.setPromptText("Search");
        HBox.setHgrow(search, Priority.ALWAYS);
        DependencyTracker.watch(in -> fill(in.get(cards.made()).orElse(List.of()), in.get(search.textProperty())));
        list.setCellFactory(unused -> new Tile());
        list.setPlaceholder(Widgets.label("Nothing found", "hint"));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                withChosen(this::open);
            }
        });
        setVgrow(list, Priority.ALWAYS);

        MenuButton take = new MenuButton("Take");
        take.setId("take");
        take.setFocusTraversable(false);
        take.getItems().addAll(takeItems());
        HBox actions = Widgets.bar(
                Widgets.button(
                        "library-open",
                        Feather.EXTERNAL_LINK,
                        "",
                        "Open it, or double-click",
                        () -> withChosen(this::open)),
                Widgets.button("library-compare", Feather.COLUMNS, "", "Compare with it", this::compare),
                take);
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

    public DebouncedTask<?> work() {
        return cards;
    }

    public void chooseFolder() {
        chooseFolder.run();
    }

    public void compare() {
        withChosen(card -> view.compared().set(Optional.of(new ComparisonTarget(card.title(), card.preset()))));
    }

    /** One for each part that can be taken from the selected preset. */
    public List<MenuItem> takeItems() {
        return PARTS.stream()
                .map(part -> {
                    MenuItem item = new MenuItem("Take only its " + part.label().toLowerCase(Locale.ROOT));
                    item.setOnAction(event -> withChosen(card -> take(part, card)));
                    item.disableProperty()
                            .bind(list.getSelectionModel()
                                    .selectedIndexProperty()
                                    .lessThan(0));
                    return item;
                })
                .toList();
    }

    private <T> void take(Parameter<Preset, T> part, LibraryEntry card) {
        ParameterBinding<T> field = ParameterBinding.of(document, part);
        field.apply(field.stepName("Take"), card.preset().get(part));
    }

    private void open(LibraryEntry card) {
        card.file().ifPresentOrElse(files::open, () -> files.openFromLibrary(card.name()));
    }

    private void withChosen(Consumer<LibraryEntry> action) {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
    }

    private void fill(List<LibraryEntry> all, String search) {
        Optional<String> chosen =
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(LibraryEntry::name);
        list.getItems().setAll(all.stream().filter(card -> card.matches(search)).toList());
        list.getSelectionModel().clearSelection();
        list.getItems().stream()
                .filter(card -> chosen.equals(Optional.of(card.name())))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
    }

    private final class Tile extends ListCell<LibraryEntry> {
        private final ImageView thumbnail = new ImageView();

        Tile() {
            thumbnail.setFitWidth(THUMBNAIL_WIDTH);
            thumbnail.setFitHeight(THUMBNAIL_WIDTH * LibraryScanner.HEIGHT / LibraryScanner.WIDTH);
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2) {
                    withChosen(LibraryPanel.this::open);
                }
            });
        }

        @Override
        protected void updateItem(LibraryEntry card, boolean empty) {
            super.updateItem(card, empty);
            setText(empty ? "" : card.title());
            setGraphic(empty ? null : thumbnail);
            thumbnail.setImage(empty ? null : card.thumbnail().orElse(null));
        }
    }
}
