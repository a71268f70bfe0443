package spindrift.editor.tool;

import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import spindrift.presets.form.Quantity;
import spindrift.simulation.trial.SeaTrial;
import spindrift.simulation.trial.ShipLog;

/** Plots one trial over time, or several across forces, with a line for each ship. */
final class TrialChart extends LineChart<Number, Number> {
    private static final int MAX_POINTS = 900;

    TrialChart() {
        super(new NumberAxis(0, 60, 10), new NumberAxis());
        setAnimated(false);
        // The table shows each ship's colour.
        setLegendVisible(false);
        getStyleClass().add("trial-chart");
    }

    void show(List<SeaTrial> trials, TrialMetric measure) {
        boolean overTime = trials.size() == 1;
        NumberAxis xAxis = (NumberAxis) getXAxis();
        xAxis.setUpperBound(
                overTime ? trials.get(0).seconds() : Quantity.FORCE.limits().high());
        xAxis.setTickUnit(overTime ? xAxis.getUpperBound() / 6 : 1);
        xAxis.setLabel(overTime ? "Seconds" : "Force");
        getYAxis().setLabel(measure + (measure.unit().isEmpty() ? "" : ", " + measure.unit()));
        setCreateSymbols(!overTime);
        getData().clear();
        List<ShipLog> ships = trials.isEmpty() ? List.of() : trials.get(0).ships();
        for (int ship = 0; ship < ships.size(); ship++) {
            List<Data<Number, Number>> points =
                    overTime ? overTime(ships.get(ship), measure) : acrossForces(trials, ship, measure);
            getData().add(new Series<>(ships.get(ship).name(), FXCollections.observableArrayList(points)));
        }
    }

    private static List<Data<Number, Number>> overTime(ShipLog log, TrialMetric measure) {
        int stride = 1 + log.entries().size() / MAX_POINTS;
        return IntStream.iterate(0, i -> i < log.entries().size(), i -> i + stride)
                .mapToObj(log.entries()::get)
                .map(entry -> new Data<Number, Number>(entry.time(), measure.at(entry)))
                .toList();
    }

    private static List<Data<Number, Number>> acrossForces(List<SeaTrial> trials, int ship, TrialMetric measure) {
        return trials.stream()
                .map(trial -> new Data<Number, Number>(
                        trial.force(), measure.of(trial.ships().get(ship))))
                .toList();
    }
}
