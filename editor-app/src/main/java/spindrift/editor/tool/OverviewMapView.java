package spindrift.editor.tool;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.OverviewMap;
import spindrift.pipeline.check.Severity;

/** Shows the overview map, with a clickable pin for each placed object and each finding. */
final class OverviewMapView extends Pane {
    private final ImageView land = new ImageView();
    private final Label scale = Widgets.label("", "scale");
    private final Map<Node, OverviewMap.Pin> pins = new LinkedHashMap<>();

    OverviewMapView(ObservableValue<Optional<OverviewMap>> map, Consumer<FindingLocation> show) {
        setId("chart");
        land.setManaged(false);
        heightProperty().subscribe(height -> setPrefWidth(Math.min(320, height.doubleValue())));
        map.subscribe(shown -> shown.ifPresent(overview -> {
            land.setImage(Widgets.image(overview.picture()));
            scale.setText(overview.caption());
            pins.clear();
            overview.pins().forEach(pin -> pins.put(nodeOf(pin, show), pin));
            getChildren().setAll(land, scale);
            getChildren().addAll(pins.keySet());
        }));
    }

    private static Node nodeOf(OverviewMap.Pin pin, Consumer<FindingLocation> show) {
        Label label = Widgets.label(pin.finding() < 0 ? "" : String.valueOf(pin.finding() + 1), "pin");
        label.getStyleClass().add(pin.severity().map(Severity::toString).orElse("plain"));
        Tooltips.install(label, pin.title());
        label.setOnMouseClicked(event -> show.accept(pin.location()));
        return label;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double side = Math.min(getWidth(), getHeight());
        land.setFitWidth(side);
        land.setFitHeight(side);
        pins.forEach((node, pin) -> node.relocate(
                side * pin.right() - node.getLayoutBounds().getWidth() / 2,
                side * pin.down() - node.getLayoutBounds().getHeight() / 2));
    }
}
