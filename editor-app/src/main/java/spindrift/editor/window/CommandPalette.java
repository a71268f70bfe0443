package spindrift.editor.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Widgets;

/** Finds any menu command, or any thing in the scene, by a few letters of its name. */
final class CommandPalette extends VBox {
    private final TextField query = new TextField();
    private final ListView<Command> results = new ListView<>();
    private final Supplier<Stream<Command>> source;
    private final Consumer<String> searchSettings;
    private final Node focusAfter;
    private List<Command> commands = List.of();

    /** {@code keys} is the text of its shortcut, if it has one. */
    record Command(String title, String keys, Runnable action) {}

    CommandPalette(Supplier<Stream<Command>> source, Consumer<String> searchSettings, Node focusAfter) {
        this.source = source;
        this.searchSettings = searchSettings;
        this.focusAfter = focusAfter;
        setId("palette");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        setVisible(false);
        query.setId("palette-query");
        query.setPromptText("Type a command, a thing in the scene, or a setting");
        query.textProperty().subscribe((before, text) -> filter());
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        results.setFocusTraversable(false);
        results.setCellFactory(unused -> new CommandCell());
        sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe((before, owner) -> setVisible(query.equals(owner) || results.equals(owner)));
        getChildren().addAll(query, results);
    }

    /** Returns the enabled commands of a menu and its submenus. */
    static Stream<Command> commandsOf(MenuItem item, String path) {
        String title = path
                + (item.isMnemonicParsing()
                        ? Objects.requireNonNullElse(item.getText(), "").replaceFirst("_", "")
                        : item.getText());
        if (item.isDisable() || !item.isVisible() || item instanceof SeparatorMenuItem) {
            return Stream.empty();
        }
        if (item instanceof Menu menu) {
            Event.fireEvent(menu, new Event(Menu.ON_SHOWING));
            return menu.getItems().stream().flatMap(child -> commandsOf(child, title + " › "));
        }
        return Stream.of(new Command(
                title,
                item.getAccelerator() == null ? "" : item.getAccelerator().getDisplayText(),
                () -> MenuItems.choose(item)));
    }

    void open() {
        commands = source.get().toList();
        query.clear();
        filter();
        setVisible(true);
        query.requestFocus();
    }

    /** Every word must occur. A command whose own name starts with the words comes first. */
    private void filter() {
        String text = query.getText().strip();
        String words = text.toLowerCase(Locale.ROOT);
        List<Command> found = new ArrayList<>(commands.stream()
                .filter(command ->
                        Arrays.stream(words.split(" +", -1)).allMatch(command.title.toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(command -> !command.title
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst(".*› ", "")
                        .startsWith(words)))
                .toList());
        if (!text.isEmpty()) {
            found.add(new Command("Search the settings for “" + text + "”", "", () -> searchSettings.accept(text)));
        }
        results.getItems().setAll(found);
        select(0);
    }

    private void select(int index) {
        int wrapped = Math.floorMod(index, results.getItems().size());
        results.getSelectionModel().select(wrapped);
        results.scrollTo(Math.max(0, wrapped - 5));
    }

    private void onKey(KeyEvent event) {
        int selected = results.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case UP -> select(selected - 1);
            case DOWN -> select(selected + 1);
            case ENTER -> run(results.getItems().get(selected));
            case ESCAPE -> focusAfter.requestFocus();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void run(Command command) {
        focusAfter.requestFocus();
        Platform.runLater(command.action);
    }

    private final class CommandCell extends ListCell<Command> {
        private final Label title = new Label();
        private final Label keys = Widgets.label("", "hint");
        private final HBox content = Widgets.bar(title, Widgets.spacer(), keys);

        CommandCell() {
            setPrefWidth(0);
            title.setMnemonicParsing(false);
            keys.setMinWidth(USE_PREF_SIZE);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(CommandPalette.this::run));
        }

        @Override
        protected void updateItem(Command command, boolean empty) {
            super.updateItem(command, empty);
            title.setText(empty ? "" : command.title);
            keys.setText(empty ? "" : command.keys);
            setGraphic(empty ? null : content);
        }
    }
}
