package spindrift.editor.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spindrift.editor.control.FoamStrip;
import spindrift.editor.control.Parts;
import spindrift.editor.control.TextEntry;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.presets.Preset;
import spindrift.presets.Ramps;
import spindrift.preview.scenery.Scenery;

/** The foam, tint and opacity ramps, one over another. The tools are those of the ramp that was touched last. */
public final class RampsPanel extends BorderPane {
    private final VBox main = new VBox(new Region());
    private final List<Region> strips = new ArrayList<>();

    public RampsPanel(Link<Preset> preset, ObservableValue<Optional<Scenery>> scenery) {
        getStyleClass().add("tool-panel");
        main.getStyleClass().add("main");
        setCenter(main);
        Field<Ramps> ramps = Field.of(preset, Preset.RAMPS);
        add(
                new RampEditor<>(Field.of(ramps, Ramps.FOAM), "no foam → densest"),
                new FoamStrip(ramps.value(), scenery.map(made -> made.map(Scenery::foam))));
        Runnable chooseTint = add(new RampEditor<>(Field.of(ramps, Ramps.TINT), "shallow → deep"));
        add(new RampEditor<>(Field.of(ramps, Ramps.OPACITY), "shallow → deep"));
        chooseTint.run();
    }

    /** Returns what makes this ramp the chosen one. */
    private Runnable add(RampEditor<?> editor, Node... under) {
        Region strip = editor.strip(under);
        Region tools = editor.tools();
        Region details = editor.stopDetails();
        strips.add(strip);
        main.getChildren().add(strip);
        VBox.setVgrow(strip, Priority.ALWAYS);
        Runnable choose = () -> {
            strips.forEach(each -> each.pseudoClassStateChanged(Parts.SELECTED, each.equals(strip)));
            main.getChildren().set(0, tools);
            setRight(details);
        };
        strip.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            TextEntry.finishTyping(getScene());
            choose.run();
        });
        return choose;
    }
}
