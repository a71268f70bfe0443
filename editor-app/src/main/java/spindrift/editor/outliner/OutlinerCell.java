package spindrift.editor.outliner;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneNames;
import spindrift.editor.scene.Visibility;
import spindrift.presets.Preset;

/** A row of the outliner: an icon, a name that can be edited, and the buttons that hide and solo it. */
final class OutlinerCell extends TreeCell<SceneItem> {
    private static final PseudoClass EXCLUDED = PseudoClass.getPseudoClass("excluded");

    private final EditorContext context;
    private final FontIcon icon = new FontIcon(Feather.FILE);
    private final Label name = new Label();
    private final TextField editor = new TextField();
    private final Button solo = new Button("S");
    private final Button hide;
    private final HBox content;

    /** {@code rename} starts renaming the active item. */
    OutlinerCell(EditorContext context, Runnable rename) {
        this.context = context;
        ObjectProperty<Visibility> visibility = context.view().visibility();
        hide = Widgets.button(
                "hide",
                Feather.EYE,
                "",
                "Hide or mute it, in the viewport only",
                () -> visibility.set(visibility.get().toggleHidden(List.of(getItem()))));
        solo.getStyleClass().addAll("letter", "solo");
        solo.setFocusTraversable(false);
        Tooltips.install(solo, "Solo: hide the others of its kind");
        solo.setOnAction(event -> visibility.set(visibility.get().toggleSolo(List.of(getItem()))));
        name.setMnemonicParsing(false);
        content = Widgets.bar(icon, name, Widgets.spacer(), solo, hide);
        setPrefWidth(0);
        DependencyTracker.watch(this::show);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getClickCount() == 2
                    && isSelected()
                    && !isEditing()
                    && context.scene().edits().canRename(getItem().kind())
                    && !hide.isHover()
                    && !solo.isHover()) {
                event.consume();
                rename.run();
            }
        });
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                editor.setText(name.getText());
            }
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                getTreeView().requestFocus();
            }
        });
        editor.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                cancelEdit();
            }
        });
    }

    private void show(Inputs in) {
        SceneItem item = in.get(itemProperty());
        if (item == null) {
            return;
        }
        Preset preset = in.get(context.document().value());
        Visibility visibility = in.get(context.view().visibility());
        String text = SceneNames.of(preset, item);
        boolean absent =
                item.kind() == SceneKind.COAST && preset.get(Preset.COAST).isEmpty();
        boolean hidden = visibility.hidden().contains(item);
        icon.setIconCode(item.kind().icon());
        name.setText(absent ? text + " (none)" : text);
        pseudoClassStateChanged(
                EXCLUDED, absent || visibility.excluded(preset, item.kind()).contains(item.index()));
        hide.setVisible(item.kind().canBeHidden() && !absent);
        ((FontIcon) hide.getGraphic())
                .setIconCode(
                        item.kind() == SceneKind.EMITTER
                                ? (hidden ? Feather.VOLUME_X : Feather.VOLUME_1)
                                : (hidden ? Feather.EYE_OFF : Feather.EYE));
        solo.setVisible(item.kind().canBeHidden() && item.kind().isEntry());
        solo.pseudoClassStateChanged(Widgets.SELECTED, visibility.soloed().contains(item));
    }

    @Override
    protected void updateItem(SceneItem item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(empty ? null : isEditing() ? editor : content);
    }

    @Override
    public void startEdit() {
        super.startEdit();
        editor.setText(name.getText());
        setGraphic(editor);
        editor.requestFocus();
        editor.selectAll();
    }

    /** However the edit ends, what has been typed is kept. Esc puts the old name back first. */
    @Override
    public void cancelEdit() {
        if (isEditing()) {
            super.cancelEdit();
            setGraphic(content);
            getTreeView().setEditable(false);
            context.scene().edits().rename(getItem(), editor.getText());
        }
    }
}
