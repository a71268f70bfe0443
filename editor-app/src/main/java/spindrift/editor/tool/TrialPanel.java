package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.util.converter.IntegerStringConverter;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.background.ProgressTask;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.NumberText;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.trial.SeaTrial;
import spindrift.simulation.trial.ShipLog;

/** Runs sea trials in the background, and shows them as plots and as a table. */
final class TrialPanel extends BorderPane {
    private static final List<Integer> SECONDS = List.of(30, 60, 180, 600);

    private final ValueBinding<Preset> preset;
    private final LiveAssets assets;
    private final ObjectProperty<Integer> seconds = new SimpleObjectProperty<>(60);
    private final ObjectProperty<TrialMetric> measure = new SimpleObjectProperty<>(TrialMetric.ROLL);
    private final ObjectProperty<Result> result;
    private final ProgressTask task = new ProgressTask("trial");

    /** The finished trials, and the preset that they ran on. */
    private record Result(Preset preset, List<SeaTrial> trials) {}

    TrialPanel(ValueBinding<Preset> preset, LiveAssets assets) {
        this.preset = preset;
        this.assets = assets;
        result = new SimpleObjectProperty<>(new Result(preset.get(), List.of()));
        setId("trial");
        getStyleClass().add("tool-panel");

        TrialChart chart = new TrialChart();
        DependencyTracker.watch(in -> chart.show(in.get(result).trials, in.get(measure)));
        VBox.setVgrow(chart, Priority.ALWAYS);
        VBox main = Widgets.column(
                "main", Widgets.bar(Widgets.chooser(List.of(TrialMetric.values()), measure, measure::set)), chart);
        setCenter(main);
        setLeft(new SpeedPolar(
                ComputedValue.of(in -> nearestTrial(in).map(SeaTrial::ships).orElse(List.of()))));

        TableView<ShipLog> table = table();
        VBox.setVgrow(table, Priority.ALWAYS);
        Label caption = Widgets.label("", "hint");
        caption.textProperty().bind(ComputedValue.of(this::caption));
        VBox details = Widgets.column("details", tools(), table, caption);
        setRight(details);
    }

    private Node tools() {
        Button atCurrentForce = Widgets.button(
                "run-trial",
                Feather.PLAY,
                "At this force",
                "Sail every ship from time 0, at the current force",
                () -> run(List.of(preset.get().get(Preset.FORCE))));
        Button atEveryForce = Widgets.button(
                "run-trials",
                Feather.TRENDING_UP,
                "At every force",
                "Sail every ship at each force from 0 to 12",
                () -> run(Beaufort.wholeForces().asDoubleStream().boxed().toList()));
        Stream.of(atCurrentForce, atEveryForce)
                .forEach(button -> button.disableProperty().bind(assets.loading()));
        ChoiceBox<Integer> length = Widgets.chooser(SECONDS, seconds, seconds::set);
        length.setConverter(new IntegerStringConverter() {
            @Override
            public String toString(Integer value) {
                return value + " s";
            }
        });
        return Widgets.bar(atCurrentForce, atEveryForce, length, task);
    }

    private void run(List<Double> forces) {
        Preset trialPreset = preset.get();
        SceneAssets loaded = assets.loaded().getValue().orElseThrow();
        int length = seconds.get();
        task.start(progress -> {
            List<SeaTrial> trials = new ArrayList<>();
            for (double force : forces) {
                int done = trials.size();
                trials.add(SeaTrial.run(
                        trialPreset.with(Preset.FORCE, force),
                        loaded.world(),
                        length,
                        part -> progress.accept((done + part) / forces.size())));
                // This takes a while too, so it is done here and not when the table asks for it.
                trials.get(done).ships().forEach(ShipLog::performance);
            }
            return () -> result.set(new Result(trialPreset, trials));
        });
    }

    private TableView<ShipLog> table() {
        TableView<ShipLog> table = new TableView<>();
        table.setPlaceholder(Widgets.label("Run a trial to see how each ship behaves.", "hint"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        TableColumn<ShipLog, String> names = column("Ship", 76, ShipLog::name);
        names.setCellFactory(unused -> new ShipNameCell());
        table.getColumns().add(names);
        table.getColumns()
                .add(column(
                        "Top\nspeed",
                        54,
                        log -> number(
                                OptionalDouble.of(Beaufort.KNOTS_PER_METRE_PER_SECOND * log.topSpeed()), 1, "kn")));
        table.getColumns()
                .add(column(
                        "Turning\ncircle", 52, log -> number(log.performance().turningCircle(), 0, "m")));
        table.getColumns()
                .add(column("Roll\nperiod", 46, log -> number(log.performance().rollPeriod(), 1, "s")));
        for (TrialMetric each : TrialMetric.values()) {
            table.getColumns()
                    .add(column(
                            each.toString().replace(' ', '\n'),
                            each == TrialMetric.SPEED ? 54 : 44,
                            log -> number(OptionalDouble.of(each.of(log)), 1, each.unit())));
        }
        table.getColumns().add(column("Outcome", 62, ShipLog::outcome));
        DependencyTracker.watch(in ->
                table.getItems().setAll(nearestTrial(in).map(SeaTrial::ships).orElse(List.of())));
        return table;
    }

    private static String number(OptionalDouble value, int decimals, String unit) {
        return value.isPresent() ? NumberText.format(Decimals.round(value.getAsDouble(), decimals), unit) : "none";
    }

    private static TableColumn<ShipLog, String> column(String title, double width, Function<ShipLog, String> text) {
        TableColumn<ShipLog, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        return column;
    }

    private Optional<SeaTrial> nearestTrial(Inputs in) {
        double force = in.get(preset.value()).get(Preset.FORCE);
        return in.get(result).trials.stream().min(Comparator.comparingDouble(trial -> Math.abs(trial.force() - force)));
    }

    private String caption(Inputs in) {
        Preset trialPreset = in.get(result).preset;
        boolean edited = !in.get(preset.value())
                .with(Preset.FORCE, trialPreset.get(Preset.FORCE))
                .equals(trialPreset);
        return nearestTrial(in)
                .map(trial -> "Force " + Decimals.text(trial.force()) + ": maximum angles and heave, and mean speed."
                        + (edited ? " Edited since." : ""))
                .orElse("");
    }

    /** Shows a ship's name after the colour of its lines in the charts. */
    private static final class ShipNameCell extends TableCell<ShipLog, String> {
        @Override
        protected void updateItem(String name, boolean empty) {
            super.updateItem(name, empty);
            Line line = new Line(0, 0, 8, 0);
            line.getStyleClass().addAll("chart-series-line", SpeedPolar.colorClass(getIndex()));
            setText(name);
            setGraphic(empty ? null : line);
        }
    }
}
