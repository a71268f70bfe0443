package spindrift.editor.tool;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.EmitterGraph;
import spindrift.editor.control.EmitterTable;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.scene.SceneList;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.renderer.preview.FrameInfo;
import spindrift.renderer.preview.SoundLevels;
import spindrift.simulation.io.sound.SoundClip;

/** Edits the list of emitters, and the selected emitter's table as a graph and as numbers. */
final class EmittersPanel extends BorderPane implements PresetClipboard.Target {
    private final ListSelection<Emitter> emitters;
    private final ListSelection<EmitterRow> rows;
    private final EmitterCsvActions tables;
    private final EmitterTable table;

    EmittersPanel(EmitterCsvActions tables, EditorContext context, LiveRehearsal rehearsal) {
        Viewport viewport = context.viewport();
        LiveAssets assets = context.assets();
        SceneList<Emitter> scene = context.scene().emitters();
        this.tables = tables;
        emitters = tables.emitters();
        rows = new ListSelection<>(ParameterBinding.of(emitters, Emitter.TABLE));
        table = new EmitterTable(rows);
        setId("emitters");
        getStyleClass().add("tool-panel");
        ObservableValue<Optional<SoundLevels>> soundLevels =
                viewport.frame().map(shown -> shown.map(FrameInfo::soundLevels));

        EmitterList list = new EmitterList(
                emitters,
                context.view().visibility(),
                soundLevels.map(
                        levelsNow -> levelsNow.map(SoundLevels::playingEmitters).orElse(Set.of())),
                emitters::pick);
        Button audition = Widgets.button(
                "audition",
                Feather.PLAY,
                "Hear",
                "Play the emitter's next sound",
                () -> assets.loaded()
                        .getValue()
                        .ifPresent(loaded -> viewport.sound()
                                .audition(emitters.get(), loaded.world().sounds())));
        Button copy = Widgets.button(
                "duplicate-emitter",
                Feather.COPY,
                "",
                "Duplicate the selected emitter",
                () -> scene.add(emitters.get()));
        Button remove = Widgets.button(
                "remove-emitter",
                Feather.TRASH_2,
                "",
                "Remove the selected emitter",
                () -> emitters.remove("Remove emitter"));
        setLeft(column(
                "list",
                list,
                Widgets.bar(
                        Widgets.button(
                                "add-emitter",
                                Feather.PLUS,
                                "",
                                "Add an emitter",
                                () -> scene.add(Emitter.FORM.defaults())),
                        copy,
                        audition,
                        Widgets.spacer(),
                        remove)));

        EmitterGraph graph = new EmitterGraph(
                emitters,
                rows,
                rehearsal.levels().result().map(loaded -> loaded.orElse(List.of())),
                soundLevels.map(levelsNow -> levelsNow.map(SoundLevels::rms).orElse(SoundClip.SILENCE)));
        setCenter(column(
                "main",
                graph,
                Widgets.bar(
                        activeRanges(),
                        Widgets.spacer(),
                        Widgets.button(
                                "import-tables",
                                Feather.DOWNLOAD,
                                "Import",
                                "Import tables or settings from a CSV file",
                                tables::importCsv),
                        Widgets.button(
                                "export-tables",
                                Feather.UPLOAD,
                                "Export",
                                "Export every table as a CSV file",
                                tables::exportCsv))));
        setRight(column("details", table, rowTools()));
        Stream.of(audition, copy, remove, graph, getRight())
                .forEach(part -> part.disableProperty().bind(emitters.isEmpty()));
    }

    private static VBox column(String styleClass, Node body, Node tools) {
        VBox.setVgrow(body, Priority.ALWAYS);
        return Widgets.column(styleClass, tools, body);
    }

    private Node activeRanges() {
        ParameterBinding<Pair> active = ParameterBinding.of(emitters, Emitter.ACTIVE);
        Map<Pair, String> names =
                Map.of(Emitter.LOW, "Low", Emitter.MEDIUM, "Medium", Emitter.HIGH, "High", Emitter.ALWAYS, "Always");
        HBox ranges = Widgets.segmentedButtons(
                List.of(Emitter.LOW, Emitter.MEDIUM, Emitter.HIGH, Emitter.ALWAYS),
                active.value(),
                range -> active.apply("Change active range", range),
                range -> names.getOrDefault(range, ""));
        ranges.disableProperty().bind(emitters.isEmpty());
        return Widgets.bar(Widgets.label("Active", "hint"), ranges);
    }

    /** Selects an emitter and one of its rows by index. */
    void select(int emitter, int row) {
        emitters.pick(emitter);
        rows.select(row);
    }

    private Node rowTools() {
        Button remove = Widgets.button(
                "remove-row", Feather.TRASH_2, "", "Remove the selected row (Delete)", () -> rows.remove("Remove row"));
        remove.disableProperty().bind(rows.cannotRemove());
        return Widgets.bar(
                Widgets.button(
                        "add-row",
                        Feather.PLUS,
                        "Row",
                        "Add a row in the widest gap, or double-click the graph",
                        () -> {
                            rows.add(
                                    "Add row",
                                    emitters.get().rowAt(unusedLevel(rows.list().get())));
                            table.typeInSelectedRow();
                        }),
                Widgets.button(
                        "paste-table",
                        Feather.CLIPBOARD,
                        "Paste",
                        "Replace the table with cells copied from a spreadsheet (Ctrl+V; Ctrl+C copies)",
                        this::paste),
                Widgets.spacer(),
                remove);
    }

    private static double unusedLevel(List<EmitterRow> rows) {
        double[] levels = DoubleStream.concat(
                        DoubleStream.of(-50, 0), rows.stream().mapToDouble(row -> row.get(EmitterRow.RMS)))
                .sorted()
                .toArray();
        Range widest = IntStream.range(1, levels.length)
                .mapToObj(i -> new Range(levels[i - 1], levels[i]))
                .max(Comparator.comparingDouble(Range::length))
                .orElseThrow();
        return Decimals.round(widest.lerp(0.5), 1);
    }

    @Override
    public void copy() {
        PresetClipboard.put(tables.cells());
    }

    @Override
    public void paste() {
        tables.paste(PresetClipboard.text());
    }
}
