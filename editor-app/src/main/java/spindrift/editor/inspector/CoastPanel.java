package spindrift.editor.inspector;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Island;

/** Adds or removes the coast, and edits its settings. */
final class CoastPanel extends VBox {
    enum Page {
        LAND("Land"),
        SCATTER("Scatter"),
        SKY_OCCLUSION("Sky occlusion");

        private final String label;

        Page(String label) {
            this.label = label;
        }
    }

    private Coast last = Coast.FORM.defaults().with(Coast.ISLAND, Island.SURF);

    CoastPanel(EditorContext context, ObjectProperty<Page> page) {
        ParameterBinding<Optional<Coast>> coast = ParameterBinding.of(context.shown(), Preset.COAST);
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

        VBox settings = LandPage.of(context, ParameterBinding.ofOptional(coast, "land", Coast.FORM));
        Map<Page, Node> pages = Map.of(
                Page.LAND,
                settings,
                Page.SCATTER,
                new ScatterPanel(context),
                Page.SKY_OCCLUSION,
                new ProbeBoxesPanel(context));
        pages.values()
                .forEach(each ->
                        each.disableProperty().bind(land.selectedProperty().not()));
        HBox tabs = Widgets.segmentedButtons(List.of(Page.values()), page, page::set, each -> each.label);
        tabs.getStyleClass().add("pages");
        page.subscribe(shown -> getChildren().setAll(heading, tabs, pages.get(shown)));
    }
}
