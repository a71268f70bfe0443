package spindrift.editor.outliner;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Widgets;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneNames;
import spindrift.editor.scene.SceneSelection;

/** Lists the sections of the preset and their entries as a tree, and keeps its selection in step with the scene's. */
public final class Outliner extends VBox {
    private final SceneSelection scene;
    private final SceneCommands commands;
    private final TreeView<SceneItem> tree = new TreeView<>(new TreeItem<>());
    private final Map<SceneItem, TreeItem<SceneItem>> rows = new HashMap<>();
    private boolean showingSelection;

    public Outliner(EditorContext context) {
        scene = context.scene();
        commands = new SceneCommands(context);
        setId("outliner");
        tree.setShowRoot(false);
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.setCellFactory(unused -> new OutlinerCell(context, this::rename));
        tree.setContextMenu(contextMenu());
        tree.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);

        setVgrow(tree, Priority.ALWAYS);
        context.document().value().map(SceneNames::items).subscribe(this::fill);
        scene.selected().subscribe(items -> showSelection());
        // A click changes the tree's selection in several steps, so it is read once they are done.
        tree.getSelectionModel().getSelectedIndices().subscribe(() -> {
            if (!showingSelection) {
                Platform.runLater(this::takeSelection);
            }
        });
        getChildren().addAll(toolbar(), tree);
    }

    private Node toolbar() {
        MenuButton add = Widgets.menuButton("outliner-add", "Add", commands::additionItems);
        add.setGraphic(new FontIcon(Feather.PLUS));
        Button duplicate = Widgets.button(
                "outliner-duplicate", Feather.COPY, "", "Duplicate the selection (Shift+D)", scene.edits()::duplicate);
        Button delete = Widgets.button(
                "outliner-delete", Feather.TRASH_2, "", "Delete the selection (Delete)", scene.edits()::delete);
        Stream.of(duplicate, delete)
                .forEach(button ->
                        button.disableProperty().bind(scene.edits().hasEntries().map(any -> !any)));
        Button goTo = Widgets.button(
                "outliner-go-to",
                Feather.CROSSHAIR,
                "",
                "Point the camera at the selection (F)",
                commands::frameSelection);
        return Widgets.bar(Widgets.label("Scene", "panel-title"), Widgets.spacer(), add, goTo, duplicate, delete);
    }

    private ContextMenu contextMenu() {
        MenuItem rename = Widgets.menuItem("Rename  (F2)", this::rename);
        List<MenuItem> onEntries = List.of(
                Widgets.menuItem("Duplicate  (Shift+D)", scene.edits()::duplicate),
                Widgets.menuItem("Delete", scene.edits()::delete));
        List<MenuItem> onHideable = List.of(
                Widgets.menuItem("Hide or show  (H)", commands::toggleHidden),
                Widgets.menuItem("Solo  (S)", commands::toggleSolo));
        ContextMenu menu = new ContextMenu(rename);
        menu.getItems().addAll(onEntries);
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(onHideable);
        menu.getItems()
                .addAll(
                        Widgets.menuItem("Show all", commands::showAll),
                        Widgets.menuItem("Point the camera at it  (F)", commands::frameSelection));
        menu.setOnShowing(event -> {
            rename.setDisable(!scene.edits().canRename(scene.active().getValue().kind()));
            onEntries.forEach(
                    item -> item.setDisable(!scene.edits().hasEntries().getValue()));
            onHideable.forEach(item -> item.setDisable(scene.hideable().isEmpty()));
        });
        return menu;
    }

    private void onKey(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case F2, ENTER -> rename();
            case DELETE, BACK_SPACE -> scene.edits().delete();
            case D -> {
                if (event.isShiftDown()) {
                    scene.edits().duplicate();
                }
            }
            case H -> commands.toggleHidden();
            case S -> commands.toggleSolo();
            case F -> commands.frameSelection();
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Starts renaming the active item. The tree is editable only meanwhile, or a second click would also start it. */
    public void rename() {
        SceneItem item = scene.active().getValue();
        if (scene.edits().canRename(item.kind())) {
            tree.setEditable(true);
            tree.edit(rows.get(item));
        }
    }

    private void fill(List<SceneItem> items) {
        showingSelection = true;
        rows.keySet().retainAll(Set.copyOf(items));
        Map<SceneKind, List<TreeItem<SceneItem>>> entries = items.stream()
                .filter(item -> item.kind().isEntry())
                .collect(Collectors.groupingBy(
                        item -> item.kind().section(), Collectors.mapping(this::row, Collectors.toList())));
        List<TreeItem<SceneItem>> sections = items.stream()
                .filter(item -> !item.kind().isEntry())
                .map(this::row)
                .toList();
        sections.forEach(section -> section.getChildren()
                .setAll(entries.getOrDefault(section.getValue().kind(), List.of())));
        if (tree.getRoot().getChildren().isEmpty()) {
            tree.getRoot().getChildren().setAll(sections);
        }
        showSelection();
    }

    private TreeItem<SceneItem> row(SceneItem item) {
        return rows.computeIfAbsent(item, unused -> {
            TreeItem<SceneItem> row = new TreeItem<>(item);
            row.setExpanded(true);
            return row;
        });
    }

    private void showSelection() {
        showingSelection = true;
        if (!shownSelection().equals(scene.selected().getValue())) {
            tree.getSelectionModel().clearSelection();
            // The emitters are many, and would push the rest out of sight.
            row(SceneItem.of(SceneKind.SOUND))
                    .setExpanded(
                            scene.selected().getValue().stream().anyMatch(item -> item.kind() == SceneKind.EMITTER));
            scene.selected().getValue().stream()
                    .filter(rows::containsKey)
                    .map(rows::get)
                    .forEach(tree.getSelectionModel()::select);
            scrollToActive();
        }
        showingSelection = false;
    }

    private void scrollToActive() {
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            tree.layout();
            flow.scrollTo(Math.max(0, tree.getSelectionModel().getSelectedIndex()));
        }
    }

    /** Returns the tree's selection, with the row that was selected last at the end. */
    private List<SceneItem> shownSelection() {
        TreeItem<SceneItem> last = tree.getSelectionModel().getSelectedItem();
        return tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(row -> row.equals(last)))
                .map(TreeItem::getValue)
                .toList();
    }

    private void takeSelection() {
        List<SceneItem> shown = shownSelection();
        if (shown.isEmpty()) {
            showSelection();
        } else if (!shown.equals(scene.selected().getValue())) {
            scene.pick(shown);
        }
    }
}
