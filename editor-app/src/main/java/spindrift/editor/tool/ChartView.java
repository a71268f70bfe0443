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
import spindrift.editor.control.Parts;
import spindrift.preview.check.Chart;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Spot;

/** The map, as high as its pane, with a pin that can be clicked for each placed object and each finding. */
final class ChartView extends Pane {
    private final ImageView land = new ImageView();
    private final Label scale = Parts.label("", "scale");
    private final Map<Node, Chart.Pin> pins = new LinkedHashMap<>();

    ChartView(ObservableValue<Optional<Chart>> chart, Consumer<Spot> show) {
        setId("chart");
        land.setManaged(false);
        heightProperty().subscribe(height -> setPrefWidth(Math.min(320, height.doubleValue())));
        chart.subscribe(shown -> shown.ifPresent(made -> {
            land.setImage(Parts.image(made.picture()));
            scale.setText(made.caption());
            pins.clear();
            made.pins().forEach(pin -> pins.put(nodeOf(pin, show), pin));
            getChildren().setAll(land, scale);
            getChildren().addAll(pins.keySet());
        }));
    }

    private static Node nodeOf(Chart.Pin pin, Consumer<Spot> show) {
        Label label = Parts.label(pin.finding() < 0 ? "" : String.valueOf(pin.finding() + 1), "pin");
        label.getStyleClass().add(pin.severity().map(Severity::toString).orElse("plain"));
        label.setTooltip(Parts.tooltip(pin.title()));
        label.setOnMouseClicked(event -> show.accept(pin.spot()));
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
