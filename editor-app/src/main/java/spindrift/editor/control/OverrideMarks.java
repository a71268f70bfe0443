package spindrift.editor.control;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.document.Document;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.SettingLocation;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.inheritance.Overrides;

/** Marks the settings in which a preset overrides its parent, and offers Revert and Apply to Parent for them. */
public final class OverrideMarks {
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");

    private OverrideMarks() {}

    /** Gives a node the pseudo-class {@code :overridden}, and a right-click menu, while its setting is overridden. */
    public static void install(Node node, ValueBinding<?> setting) {
        setting.location().ifPresent(location -> {
            ObservableValue<Boolean> overridden = location.overridden();
            overridden.subscribe(marked -> node.pseudoClassStateChanged(OVERRIDDEN, marked));
            node.setOnContextMenuRequested(event -> {
                if (overridden.getValue()) {
                    showMenu(node, location);
                    event.consume();
                }
            });
        });
    }

    /** Returns a button with that menu, which is visible while the setting is overridden. */
    public static Button button(ParameterBinding<?> setting) {
        Button button = Widgets.button(
                setting.id() + "-override",
                Feather.CORNER_LEFT_UP,
                "",
                "This overrides the parent. Click to revert it, or to apply it to the parent.",
                () -> {});
        button.getStyleClass().add("override");
        button.setVisible(false);
        setting.location().ifPresent(location -> {
            button.visibleProperty().bind(location.overridden());
            button.setOnAction(event -> showMenu(button, location));
        });
        return button;
    }

    /** Returns the two commands for the overrides at or inside a JSON path. {@code source} must be in the window. */
    public static List<MenuItem> menuItems(Node source, Document document, String path) {
        MenuItem revert = Widgets.menuItem(
                "Revert", () -> document.apply("Revert to parent", Overrides.revert(document.get(), path)));
        boolean readOnly = document.get().parent().orElseThrow().isInLibrary();
        MenuItem apply = Widgets.menuItem(
                readOnly ? "Apply to Parent (it is built in)" : "Apply to Parent",
                () -> source.fireEvent(new SettingEvent(SettingEvent.APPLY_TO_PARENT, path)));
        apply.setDisable(readOnly);
        return List.of(revert, apply);
    }

    private static void showMenu(Node anchor, SettingLocation location) {
        ValidatedTextField.finishTyping(anchor.getScene());
        Widgets.showMenuBelow(
                anchor, menuItems(anchor, location.document(), location.path().getValue()));
    }
}
