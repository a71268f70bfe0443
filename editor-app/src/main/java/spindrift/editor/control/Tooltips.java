package spindrift.editor.control;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;

/** Gives controls their tooltips. Each is a window with a scene, so it is created only when the pointer first arrives. */
public final class Tooltips {
    private Tooltips() {}

    /** The text is also the help that a screen reader gives. */
    public static void install(Node node, String help) {
        node.setAccessibleHelp(help);
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            Tooltip tooltip = create();
            tooltip.textProperty().bind(node.accessibleHelpProperty());
            Tooltip.install(node, tooltip);
        });
    }

    public static void install(Node node, ObservableValue<String> help) {
        install(node, "");
        node.accessibleHelpProperty().bind(help);
    }

    static Tooltip create() {
        Tooltip tooltip = new Tooltip();
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(500));
        tooltip.setShowDuration(Duration.seconds(20));
        return tooltip;
    }
}
