package spindrift.editor.inspector;

import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Parts;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;

/** Adds and removes the coast, and holds its settings. */
final class CoastPanel extends VBox {
    private Coast last = Coast.FORM.defaults();

    CoastPanel(Link<Preset> preset) {
        Field<Optional<Coast>> coast = Field.of(preset, Preset.COAST);
        // A coast that is switched off and on again comes back as it was.
        coast.watch(present -> last = present.orElse(last));
        CheckBox land = Parts.checkBox(
                "Land",
                coast.value().map(Optional::isPresent),
                wanted -> coast.apply(
                        wanted ? "Add coast" : "Remove coast", wanted ? Optional.of(last) : Optional.empty()));
        land.setId("has-coast");
        land.setTooltip(Parts.tooltip(coast.help()));
        VBox heading = new VBox(land);
        heading.getStyleClass().addAll("page", "lead");

        VBox settings = Pages.of(Field.inside(coast, "land", Coast.FORM));
        settings.disableProperty().bind(land.selectedProperty().not());
        getChildren().addAll(heading, settings);
    }
}
