package spindrift.editor.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.OverrideMarks;
import spindrift.editor.control.PresetReferenceButton;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.Document;
import spindrift.editor.storage.ParentActions;
import spindrift.presets.ParentPreset;
import spindrift.presets.file.Opened;
import spindrift.presets.inheritance.JsonPaths;

/** Shows the preset that the open one extends, with menus to change it and to manage the overrides. */
final class ParentRow extends HBox {
    private final EditorContext context;

    /** {@code openWindow} shows a preset in a window of its own. */
    ParentRow(EditorContext context, Consumer<Opened> openWindow) {
        this.context = context;
        Document document = context.document();
        Label label = Widgets.label("Parent", "row-label");
        Tooltips.install(label, "The preset that this one extends. A save writes only what differs from it.");

        MenuButton parent = Widgets.menuButton("parent", "", () -> parentItems(openWindow));
        parent.textProperty()
                .bind(document.value()
                        .map(preset -> PresetReferenceButton.title(
                                preset.parent().map(ParentPreset::reference).orElse(""))));
        parent.getStyleClass().add("preset-reference");
        parent.setMaxWidth(Double.MAX_VALUE);
        setHgrow(parent, Priority.ALWAYS);

        MenuButton overrides = Widgets.menuButton("overrides", "", this::overrideItems);
        overrides.setGraphic(new FontIcon(Feather.CORNER_LEFT_UP));
        Tooltips.install(overrides, "The settings that override the parent");
        overrides.setMinWidth(USE_PREF_SIZE);
        overrides.textProperty().bind(document.overrides().map(paths -> String.valueOf(paths.size())));
        Widgets.showWhile(overrides, document.overrides().map(paths -> !paths.isEmpty()));

        getStyleClass().addAll("row", "parent-row");
        getChildren().addAll(label, parent, overrides);
    }

    private List<MenuItem> parentItems(Consumer<Opened> openWindow) {
        ParentActions parents = context.parents();
        MenuItem open = Widgets.menuItem("Open the Parent in a New Window", () -> parents.openParent(openWindow));
        MenuItem detach = Widgets.menuItem("Detach, and Keep All Values", parents::detach);
        Stream.of(open, detach)
                .forEach(item ->
                        item.setDisable(context.document().get().parent().isEmpty()));
        return List.of(
                Widgets.menuItem("Choose a File…", parents::chooseParent),
                PresetReferenceButton.libraryMenu(parents::setParent),
                new SeparatorMenuItem(),
                open,
                detach);
    }

    private List<MenuItem> overrideItems() {
        Document document = context.document();
        List<MenuItem> items = new ArrayList<>(List.of(submenu("All Overrides", ""), new SeparatorMenuItem()));
        document.overrides()
                .getValue()
                .forEach(path -> items.add(submenu(JsonPaths.label(document.get(), path), path)));
        return items;
    }

    private Menu submenu(String title, String path) {
        Menu menu = new Menu(title);
        menu.setMnemonicParsing(false);
        menu.getItems().addAll(OverrideMarks.menuItems(this, context.document(), path));
        return menu;
    }
}
