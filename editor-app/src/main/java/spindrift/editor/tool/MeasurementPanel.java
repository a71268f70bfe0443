package spindrift.editor.tool;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.control.MeasurementChart;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ToolSettings;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.preview.Quality;
import spindrift.simulation.sea.SeaMeasurement;
import spindrift.simulation.threads.Threads;

/** Compares the simulated sea with the real one at every force, and shows its spectrum at the current force. */
final class MeasurementPanel extends BorderPane {
    private final ValueBinding<Preset> preset;
    private final DebouncedTask<Map<Integer, SeaMeasurement>> measureTask;
    private final ObjectProperty<MeasurementChart.Subject> subject =
            new SimpleObjectProperty<>(MeasurementChart.Subject.HEIGHT);

    MeasurementPanel(ValueBinding<Preset> preset) {
        this.preset = preset;
        setId("measured");
        getStyleClass().add("tool-panel");
        ParameterBinding<Sea> sea = ParameterBinding.of(preset, Preset.SEA);
        measureTask = new DebouncedTask<>("sea measurement", in -> createJob(in.get(sea.value())));

        MeasurementChart chart = new MeasurementChart();
        ObservableValue<Preset> whileShown = preset.value().when(measureTask.enabled());
        DependencyTracker.watch(
                in -> chart.show(in.get(subject), in.get(measureTask.result()).orElse(Map.of()), in.get(whileShown)));
        VBox.setVgrow(chart, Priority.ALWAYS);
        VBox main = Widgets.column(
                "main",
                Widgets.segmentedButtons(
                        List.of(MeasurementChart.Subject.values()), subject, subject::set, Object::toString),
                chart);
        setCenter(main);

        ToolSettings<BuoyReading> buoy = new ToolSettings<>(BuoyReading.FORM.defaults());
        DoubleSupplier force = () -> preset.get().get(Preset.FORCE);
        VBox details = Widgets.column(
                "details",
                Widgets.label("Both set the key at the current force.", "hint"),
                Widgets.button(
                        "fit-real",
                        Feather.TARGET,
                        "Fit to the real sea",
                        "Set the key to the real sea's probable height and a typical period",
                        () -> sea.apply(
                                "Fit to the real sea",
                                BuoyReading.typicalAt(force.getAsDouble()).applyTo(sea.get(), force.getAsDouble()))),
                ParameterRows.of(buoy),
                Widgets.button(
                        "match-buoy",
                        Feather.ANCHOR,
                        "Match the buoy",
                        "Set the key to this height and period",
                        () -> sea.apply("Match a buoy", buoy.get().applyTo(sea.get(), force.getAsDouble()))));
        setRight(details);
    }

    DebouncedTask<?> task() {
        return measureTask;
    }

    /** The current force only decides which forces are measured first, so it is not a dependency. */
    private DebouncedTask.Job<Map<Integer, SeaMeasurement>> createJob(Sea sea) {
        Preset seaOnly = Preset.defaults().with(Preset.SEA, sea);
        double currentForce = preset.get().get(Preset.FORCE);
        return publish -> {
            Map<Integer, SeaMeasurement> results = new TreeMap<>();
            for (int force : Beaufort.wholeForces()
                    .boxed()
                    .sorted(Comparator.comparing(each -> Math.abs(each - currentForce)))
                    .toList()) {
                Threads.throwIfInterrupted();
                results.put(force, SeaMeasurement.of(seaOnly.with(Preset.FORCE, (double) force), Quality.DRAFT));
                publish.accept(new TreeMap<>(results));
            }
        };
    }
}
