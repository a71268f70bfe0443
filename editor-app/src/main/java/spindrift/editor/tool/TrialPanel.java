package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.converter.IntegerStringConverter;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.Chore;
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.control.Parts;
import spindrift.editor.document.Causes;
import spindrift.editor.document.Link;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.NumberText;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.trial.Log;
import spindrift.preview.trial.Trial;

/** Runs sea trials in the background, and shows them as plots and as a table. */
final class TrialPanel extends BorderPane {
    private static final List<Integer> SECONDS = List.of(30, 60, 180, 600);

    private final Link<Preset> preset;
    private final SceneryFeed scenery;
    private final ObjectProperty<Integer> seconds = new SimpleObjectProperty<>(60);
    private final ObjectProperty<TrialMeasure> measure = new SimpleObjectProperty<>(TrialMeasure.ROLL);
    private final ObjectProperty<Result> result;
    private final Chore chore = new Chore("trial");

    /** The trials so far, and the preset that they were of. */
    private record Result(Preset preset, List<Trial> trials) {}

    TrialPanel(Link<Preset> preset, SceneryFeed scenery) {
        this.preset = preset;
        this.scenery = scenery;
        result = new SimpleObjectProperty<>(new Result(preset.get(), List.of()));
        setId("trial");
        getStyleClass().add("tool-panel");

        TrialChart chart = new TrialChart();
        Causes.of(result, measure).watch(() -> chart.show(result.get().trials, measure.get()));
        VBox.setVgrow(chart, Priority.ALWAYS);
        VBox main = Parts.column(
                "main", Parts.segments(List.of(TrialMeasure.values()), measure, measure::set, Object::toString), chart);
        setCenter(main);

        TableView<Log> table = table();
        VBox.setVgrow(table, Priority.ALWAYS);
        Label caption = Parts.label("", "hint");
        caption.textProperty().bind(Bindings.createStringBinding(this::caption, result, preset.value()));
        VBox details = Parts.column("details", tools(), table, caption);
        setRight(details);
    }

    private Node tools() {
        Button here = Parts.button(
                "run-trial",
                Feather.PLAY,
                "At this force",
                "Sail every ship from time 0, at the dial's force",
                () -> run(List.of(preset.get().get(Preset.FORCE))));
        Button across = Parts.button(
                "run-trials",
                Feather.TRENDING_UP,
                "At every force",
                "Sail every ship at each force from 0 to 12",
                () -> run(Beaufort.wholeForces().asDoubleStream().boxed().toList()));
        Stream.of(here, across).forEach(button -> button.disableProperty().bind(scenery.busy()));
        ChoiceBox<Integer> length = Parts.chooser(SECONDS, seconds, seconds::set);
        length.setConverter(new IntegerStringConverter() {
            @Override
            public String toString(Integer value) {
                return value + " s";
            }
        });
        return Parts.bar(here, across, length, chore);
    }

    private void run(List<Double> forces) {
        Preset tried = preset.get();
        Scenery made = scenery.made().getValue().orElseThrow();
        int length = seconds.get();
        chore.start(progress -> {
            List<Trial> trials = new ArrayList<>();
            for (double force : forces) {
                int done = trials.size();
                trials.add(Trial.run(
                        tried.with(Preset.FORCE, force),
                        made,
                        length,
                        part -> progress.accept((done + part) / forces.size())));
            }
            return () -> result.set(new Result(tried, trials));
        });
    }

    private TableView<Log> table() {
        TableView<Log> table = new TableView<>();
        table.setPlaceholder(Parts.label("Run a trial to see how each ship behaves.", "hint"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getColumns().add(column("Ship", 76, Log::name));
        for (TrialMeasure each : TrialMeasure.values()) {
            table.getColumns()
                    .add(column(
                            each.toString(),
                            each == TrialMeasure.DECK ? 66 : 54,
                            log -> NumberText.format(Decimals.round(each.of(log), 1), each.unit())));
        }
        table.getColumns().add(column("Outcome", 68, Log::outcome));
        Causes.of(result, preset.value())
                .onChange(() ->
                        table.getItems().setAll(nearestTrial().map(Trial::ships).orElse(List.of())));
        return table;
    }

    private static TableColumn<Log, String> column(String title, double width, Function<Log, String> text) {
        TableColumn<Log, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        return column;
    }

    private Optional<Trial> nearestTrial() {
        double force = preset.get().get(Preset.FORCE);
        return result.get().trials.stream().min(Comparator.comparingDouble(trial -> Math.abs(trial.force() - force)));
    }

    private String caption() {
        Preset tried = result.get().preset;
        boolean edited =
                !preset.get().with(Preset.FORCE, tried.get(Preset.FORCE)).equals(tried);
        return nearestTrial()
                .map(trial -> "Force " + Decimals.text(trial.force()) + ": greatest angles and heave, and mean speed."
                        + (edited ? " Edited since." : ""))
                .orElse("");
    }
}
