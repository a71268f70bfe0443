package spindrift.editor.window;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Parts;

/** Says what is wrong with a file, until it is mended or dismissed. */
final class WarningBanner extends HBox {
    private static final int MOST_LINES = 4;

    private final Label text = new Label();

    WarningBanner(String id) {
        setId(id);
        getStyleClass().add("warning-banner");
        text.setWrapText(true);
        managedProperty().bind(visibleProperty());
        getChildren()
                .addAll(
                        new FontIcon(Feather.ALERT_TRIANGLE),
                        text,
                        Parts.spring(),
                        Parts.button("dismiss", Feather.X, "", "Dismiss", () -> setVisible(false)));
    }

    void show(List<String> warnings) {
        String rest = warnings.size() > MOST_LINES ? "\nand " + (warnings.size() - MOST_LINES) + " more" : "";
        text.setText(warnings.stream().limit(MOST_LINES).collect(Collectors.joining("\n")) + rest);
        setVisible(!warnings.isEmpty());
    }
}
