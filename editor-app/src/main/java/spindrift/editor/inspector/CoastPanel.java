package spindrift.editor.inspector;

import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;

/** Adds or removes the coast, and edits its settings. */
final class CoastPanel extends VBox {
    private Coast last = Coast.FORM.defaults();

    CoastPanel(ValueBinding<Preset> preset) {
        ParameterBinding<Optional<Coast>> coast = ParameterBinding.of(preset, Preset.COAST);
        // A coast that is switched off and on again keeps its settings.
        coast.watch(present -> last = present.orElse(last));
        CheckBox land = Widgets.checkBox(
                "Land",
                coast.value().map(Optional::isPresent),
                checked -> coast.apply(
                        checked ? "Add coast" : "Remove coast", checked ? Optional.of(last) : Optional.empty()));
        land.setId("has-coast");
        land.setTooltip(Widgets.tooltip(coast.help()));
        VBox heading = new VBox(land);
        heading.getStyleClass().addAll("page", "lead");

        VBox settings = SectionPages.of(ParameterBinding.ofOptional(coast, "land", Coast.FORM));
        settings.disableProperty().bind(land.selectedProperty().not());
        getChildren().addAll(heading, settings);
    }
}
