package spindrift.editor.window;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import spindrift.editor.control.ValidatedTextField;
import spindrift.editor.control.Widgets;

/** Creates menu items with keyboard shortcuts. */
record MenuItems(Stage stage) {
    static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

    /** macOS takes screenshots with these. */
    private static final Pattern RESERVED_ON_MAC = Pattern.compile("Shortcut\\+Shift\\+[345]");

    /** Returns an item with no shortcut. The command palette reaches it from the keyboard. */
    MenuItem item(String title, Runnable action) {
        MenuItem item = plain(title, action);
        item.setMnemonicParsing(true);
        return item;
    }

    MenuItem item(String title, String keys, Runnable action) {
        return withKeys(item(title, action), keys);
    }

    /** No shortcut may have both Ctrl and Alt: on Windows that is AltGr, with which many keyboards type. */
    private <M extends MenuItem> M withKeys(M item, String keys) {
        KeyCombination combination = KeyCombination.valueOf(keys);
        boolean typesACharacter = !keys.matches("Shortcut.*|(Shift\\+)?F\\d+");
        if (IS_MAC && typesACharacter) {
            // The system's menu bar would take the key from a text field.
            stage.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
                if (combination.match(event) && !(event.getTarget() instanceof TextInputControl)) {
                    choose(item);
                }
            });
        } else if (!IS_MAC || !RESERVED_ON_MAC.matcher(keys).matches()) {
            item.setAccelerator(combination);
        }
        return item;
    }

    /** Returns an item with no mnemonic, so that an underscore in a file name is shown as it is. */
    MenuItem plain(String title, Runnable action) {
        return Widgets.menuItem(title, () -> {
            ValidatedTextField.finishTyping(stage.getScene());
            action.run();
        });
    }

    MenuItem toggle(String title, String keys, BooleanProperty flag) {
        return withKeys(toggle(title, flag), keys);
    }

    MenuItem toggle(String title, BooleanProperty flag) {
        CheckMenuItem item = new CheckMenuItem(title);
        item.selectedProperty().bindBidirectional(flag);
        return item;
    }

    <T> Menu choices(String title, T[] options, ObservableValue<T> current, Consumer<T> choose) {
        Menu menu = new Menu(title);
        ToggleGroup group = new ToggleGroup();
        for (T option : options) {
            RadioMenuItem item = new RadioMenuItem(option.toString());
            item.setToggleGroup(group);
            item.setOnAction(event -> choose.accept(option));
            current.subscribe(chosen -> item.setSelected(chosen.equals(option)));
            menu.getItems().add(item);
        }
        return menu;
    }

    /** Gives the first nine items the number keys as shortcuts, with these modifiers. */
    Menu numbered(String modifiers, Menu menu) {
        for (int i = 0; i < Math.min(9, menu.getItems().size()); i++) {
            withKeys(menu.getItems().get(i), modifiers + "+" + (i + 1));
        }
        return menu;
    }

    /** Does what a click on an item does. */
    static void choose(MenuItem item) {
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        }
        item.fire();
    }

    static Menu of(String title, List<? extends MenuItem> items) {
        return new Menu(title, null, items.toArray(MenuItem[]::new));
    }
}
