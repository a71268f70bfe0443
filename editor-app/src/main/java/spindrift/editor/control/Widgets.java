package spindrift.editor.control;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.presets.color.Rgb;
import spindrift.simulation.io.image.ArgbImage;

/** Factory methods for the small nodes that controls and panels are built from. */
public final class Widgets {
    public static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private Widgets() {}

    /** Returns a region that the stylesheet draws and that ignores the mouse. */
    static Region region(String styleClass) {
        Region region = new Region();
        region.getStyleClass().add(styleClass);
        region.setMouseTransparent(true);
        return region;
    }

    static void centre(Region region, double x, double y) {
        region.autosize();
        region.relocate(
                region.snapPositionX(x - region.getWidth() / 2), region.snapPositionY(y - region.getHeight() / 2));
    }

    public static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** Returns a horizontal toolbar. */
    public static HBox bar(Node... tools) {
        HBox bar = new HBox(tools);
        bar.getStyleClass().add("bar");
        return bar;
    }

    /** Returns a column whose spacing comes from the stylesheet. */
    public static VBox column(String styleClass, Node... parts) {
        VBox column = new VBox(parts);
        column.getStyleClass().add(styleClass);
        return column;
    }

    /** Shows a node while a condition holds. A hidden node takes no space. */
    public static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }

    /** Returns whether the focus is inside a node. JavaFX 21's {@code isFocusWithin} can stay true after it has left. */
    public static boolean holdsFocus(Node node) {
        return node.getScene() != null
                && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(node::equals);
    }

    /** Returns a region that fills the free space in a toolbar. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Returns a button that does not take the keyboard focus, so that the space bar still plays and pauses. */
    public static Button button(String id, Feather icon, String text, String help, Runnable action) {
        Button button = new Button(text, new FontIcon(icon));
        button.setId(id);
        button.getStyleClass().add("tool");
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleText(help);
        Tooltips.install(button, help);
        button.setOnAction(event -> {
            ValidatedTextField.finishTyping(button.getScene());
            action.run();
        });
        return button;
    }

    /** Returns a menu item with no mnemonic, so that an underscore in a name is shown as it is. */
    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Returns a menu button whose items are made each time that it opens. */
    public static MenuButton menuButton(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton menu = new MenuButton(text);
        menu.setId(id);
        menu.setMnemonicParsing(false);
        menu.setFocusTraversable(false);
        // A menu with no items would never open.
        menu.getItems().add(new SeparatorMenuItem());
        menu.setOnShowing(event -> {
            menu.getItems().setAll(items.get());
            // The popup is placed by its height, which is too small until the new items are styled.
            menu.getItems().stream()
                    .findFirst()
                    .map(MenuItem::getParentPopup)
                    .ifPresent(popup -> popup.getScene().getRoot().applyCss());
        });
        return menu;
    }

    static void showMenuBelow(Node anchor, List<MenuItem> items) {
        new ContextMenu(items.toArray(MenuItem[]::new)).show(anchor, Side.BOTTOM, 0, 0);
    }

    /** Returns a drop-down list that follows a value, and reports only the user's choices. */
    public static <T> ChoiceBox<T> chooser(List<T> options, ObservableValue<T> value, Consumer<T> onPick) {
        ChoiceBox<T> box = new ChoiceBox<>(FXCollections.observableArrayList(options));
        box.setFocusTraversable(false);
        value.subscribe(box::setValue);
        box.valueProperty().subscribe((before, picked) -> {
            if (picked != null && !picked.equals(value.getValue())) {
                onPick.accept(picked);
            }
        });
        return box;
    }

    /** Returns a row of flat buttons in which the chosen one is highlighted. */
    public static <T> HBox segmentedButtons(
            List<T> options, ObservableValue<T> chosen, Consumer<T> onPick, Function<T, String> label) {
        HBox buttons = new HBox();
        buttons.getStyleClass().add("segments");
        for (T option : options) {
            Button button = new Button(label.apply(option));
            button.setFocusTraversable(false);
            button.setOnAction(event -> onPick.accept(option));
            chosen.subscribe(shown -> button.pseudoClassStateChanged(SELECTED, shown.equals(option)));
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    /** Returns a check box that follows a value, and reports only the user's clicks. */
    public static CheckBox checkBox(String text, ObservableValue<Boolean> value, Consumer<Boolean> onClick) {
        CheckBox box = new CheckBox(text);
        box.setFocusTraversable(false);
        value.subscribe(box::setSelected);
        box.setOnAction(event -> onClick.accept(box.isSelected()));
        return box;
    }

    public static Image image(ArgbImage picture) {
        WritableImage image = new WritableImage(picture.width(), picture.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        PixelFormat.getIntArgbInstance(),
                        picture.pixels(),
                        0,
                        picture.width());
        return image;
    }

    static Color color(Rgb rgb) {
        return Color.rgb(rgb.red(), rgb.green(), rgb.blue());
    }
}
