package spindrift.editor.window;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Widgets;

/** Shows warnings above the viewport until they are resolved or dismissed. */
final class WarningBanner extends HBox {
    private static final int MAX_LINES = 4;

    private final Label text = new Label();

    WarningBanner(String id) {
        setId(id);
        getStyleClass().add("warning-banner");
        text.setWrapText(true);
        setVisible(false);
        managedProperty().bind(visibleProperty());
        getChildren()
                .addAll(
                        new FontIcon(Feather.ALERT_TRIANGLE),
                        text,
                        Widgets.spacer(),
                        Widgets.button("dismiss", Feather.X, "", "Dismiss", () -> setVisible(false)));
    }

    /** Shows one warning, or hides the banner if the text is empty. */
    void show(String warning) {
        show(warning.isEmpty() ? List.of() : List.of(warning));
    }

    void show(List<String> warnings) {
        String rest = warnings.size() > MAX_LINES ? "\nand " + (warnings.size() - MAX_LINES) + " more" : "";
        text.setText(warnings.stream().limit(MAX_LINES).collect(Collectors.joining("\n")) + rest);
        setVisible(!warnings.isEmpty());
    }
}
