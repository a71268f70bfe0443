package spindrift.editor.window;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import spindrift.editor.control.ValidatedTextField;
import spindrift.editor.control.Widgets;

/** Creates menu items with keyboard shortcuts. */
record MenuItems(Stage stage) {
    MenuItem item(String title, String keys, Runnable action) {
        MenuItem item = plain(title, action);
        item.setMnemonicParsing(true);
        item.setAccelerator(KeyCombination.valueOf(keys));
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
        CheckMenuItem item = new CheckMenuItem(title);
        item.setAccelerator(KeyCombination.valueOf(keys));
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
    static Menu numbered(String modifiers, Menu menu) {
        for (int i = 0; i < Math.min(9, menu.getItems().size()); i++) {
            menu.getItems().get(i).setAccelerator(KeyCombination.valueOf(modifiers + "+" + (i + 1)));
        }
        return menu;
    }

    static Menu of(String title, List<? extends MenuItem> items) {
        return new Menu(title, null, items.toArray(MenuItem[]::new));
    }
}
