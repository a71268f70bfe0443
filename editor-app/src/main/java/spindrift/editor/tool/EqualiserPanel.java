package spindrift.editor.tool;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.CurveGraph;
import spindrift.editor.control.EqualiserGraph;
import spindrift.editor.control.OverrideMarks;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.KeyList;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Range;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Sea;
import spindrift.simulation.sea.SeaState;

/** Edits the wave equaliser, and solos a band of wavelengths in the viewport. */
final class EqualiserPanel extends BorderPane implements PresetClipboard.Target {
    /** An empty equaliser is shown as these, so that there is something to drag. */
    private static final List<EqualiserPoint> FLAT = DoubleStream.of(0.3, 1.5, 7, 35, 150, 600)
            .mapToObj(length -> point(length, 1))
            .toList();

    private final ListSelection<EqualiserPoint> selection;
    private final FileTaskQueue fileTasks;

    private enum Band {
        ALL("Off", SeaState.ALL_WAVELENGTHS),
        RIPPLES("Ripples", new Range(0, 0.7)),
        WAVELETS("Wavelets", new Range(0.7, 3)),
        CHOP("Chop", new Range(3, 15)),
        WAVES("Waves", new Range(15, 75)),
        LONG_WAVES("Long waves", new Range(75, Double.POSITIVE_INFINITY));

        private final String label;

        @SuppressWarnings("ImmutableEnumChecker") // A Range is a record of two numbers.
        private final Range wavelengths;

        Band(String label, Range wavelengths) {
            this.label = label;
            this.wavelengths = wavelengths;
        }

        static Band of(Range wavelengths) {
            return Arrays.stream(values())
                    .filter(band -> band.wavelengths.equals(wavelengths))
                    .findFirst()
                    .orElse(ALL);
        }
    }

    /** The spectrum is computed only while {@code showing}. */
    EqualiserPanel(
            ValueBinding<Preset> preset,
            ObjectProperty<Range> solo,
            ObservableValue<Boolean> showing,
            FileTaskQueue fileTasks) {
        this.fileTasks = fileTasks;
        ParameterBinding<List<EqualiserPoint>> saved =
                ParameterBinding.of(ParameterBinding.of(preset, Preset.SEA), Sea.EQUALISER);
        selection = new ListSelection<>(saved.part(
                "points",
                Sea.EQUALISER.type(),
                points -> points.isEmpty() ? FLAT : points,
                (before, points) -> points.equals(FLAT) ? List.of() : points));
        setId("equaliser");
        getStyleClass().add("tool-panel");

        KeyList<EqualiserPoint> points = new KeyList<>(
                selection,
                EqualiserPoint.WAVELENGTH,
                length -> point(
                        length,
                        Decimals.significant(
                                EqualiserPoint.gainCurve(saved.get()).applyAsDouble(length), 4)));
        CurveGraph<EqualiserPoint> graph =
                EqualiserGraph.of(points, preset.value().when(showing).map(SeaState::of), solo);
        HBox bands = Widgets.segmentedButtons(
                List.of(Band.values()), solo.map(Band::of), band -> solo.set(band.wavelengths), band -> band.label);
        bands.setId("solo");
        Tooltips.install(bands, "Shows one band of wavelengths alone in the viewport. It is not saved or exported.");
        Button flatten = Widgets.button(
                "flatten",
                Feather.ROTATE_CCW,
                "Flat",
                "Remove all gains",
                () -> saved.apply("Flatten equaliser", List.of()));
        flatten.disableProperty().bind(saved.value().map(List::isEmpty));
        VBox.setVgrow(graph, Priority.ALWAYS);
        setCenter(Widgets.column(
                "main",
                Widgets.bar(
                        Widgets.label("Solo", "hint"),
                        bands,
                        Widgets.spacer(),
                        OverrideMarks.button(saved),
                        flatten,
                        graph.zoomToFitButton()),
                graph));

        Button remove = Widgets.button(
                "remove-point",
                Feather.TRASH_2,
                "",
                "Remove the selected point (Delete)",
                () -> selection.remove("Remove key"));
        Label hint = Widgets.label(
                "Green is the height of the waves at each length. Gains shift height between wavelengths, and the keyed height still holds. They leave the swells as they are. Double-click the graph to add a point.",
                "hint");
        hint.setWrapText(true);
        setRight(Widgets.column("details", Widgets.bar(Widgets.spacer(), remove), ParameterRows.of(selection), hint));
    }

    private static EqualiserPoint point(double wavelength, double gain) {
        return EqualiserPoint.FORM
                .defaults()
                .with(EqualiserPoint.WAVELENGTH, wavelength)
                .with(EqualiserPoint.GAIN, gain);
    }

    @Override
    public void copy() {
        PresetClipboard.copy(selection.list());
    }

    @Override
    public void paste() {
        PresetClipboard.paste(selection.list(), "Paste equaliser", fileTasks);
    }
}
