package spindrift.editor.tool;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.Pondering;
import spindrift.editor.control.MeasureChart;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Causes;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.document.Scratch;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.preview.Quality;
import spindrift.preview.Threads;
import spindrift.preview.sea.Measurement;

/** Holds the simulated sea against the real one at every force, and shows its spectrum at the dial's. */
final class MeasuredPanel extends BorderPane {
    private final Link<Preset> preset;
    private final Pondering<Map<Integer, Measurement>> measured;
    private final ObjectProperty<MeasureChart.Subject> subject =
            new SimpleObjectProperty<>(MeasureChart.Subject.HEIGHT);

    MeasuredPanel(Link<Preset> preset) {
        this.preset = preset;
        setId("measured");
        getStyleClass().add("tool-panel");
        Field<Sea> sea = Field.of(preset, Preset.SEA);
        measured = new Pondering<>(Causes.of(sea.value()), this::measuring);

        MeasureChart chart = new MeasureChart();
        Causes.of(measured.made(), subject, preset.value().when(measured.wanted()))
                .onChange(() ->
                        chart.show(subject.get(), measured.made().getValue().orElse(Map.of()), preset.get()));
        VBox.setVgrow(chart, Priority.ALWAYS);
        VBox main = Parts.column(
                "main",
                Parts.segments(List.of(MeasureChart.Subject.values()), subject, subject::set, Object::toString),
                chart);
        setCenter(main);

        Scratch<Buoy> buoy = new Scratch<>(Buoy.FORM.defaults());
        DoubleSupplier force = () -> preset.get().get(Preset.FORCE);
        VBox details = Parts.column(
                "details",
                Parts.label("Each sets the key at the dial's force.", "hint"),
                Parts.button(
                        "fit-real",
                        Feather.TARGET,
                        "Fit to the real sea",
                        "Give it the real sea's probable height, and a usual period",
                        () -> sea.apply(
                                "Fit to the real sea",
                                Buoy.real(force.getAsDouble()).keyed(sea.get(), force.getAsDouble()))),
                Rows.of(buoy),
                Parts.button(
                        "match-buoy",
                        Feather.ANCHOR,
                        "Match the buoy",
                        "Give it this height and period",
                        () -> sea.apply("Match a buoy", buoy.get().keyed(sea.get(), force.getAsDouble()))));
        setRight(details);
    }

    Pondering<?> work() {
        return measured;
    }

    /** The forces nearest the dial's come first. */
    private Pondering.Job<Map<Integer, Measurement>> measuring() {
        Preset sea = preset.get();
        return publish -> {
            Map<Integer, Measurement> found = new TreeMap<>();
            for (int force : Beaufort.wholeForces()
                    .boxed()
                    .sorted(Comparator.comparing(each -> Math.abs(each - sea.get(Preset.FORCE))))
                    .toList()) {
                Threads.giveUpIfInterrupted();
                found.put(force, Measurement.of(sea.with(Preset.FORCE, (double) force), Quality.DRAFT));
                publish.accept(new TreeMap<>(found));
            }
        };
    }
}
