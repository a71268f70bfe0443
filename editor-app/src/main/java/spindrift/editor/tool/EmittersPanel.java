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
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.control.BandGraph;
import spindrift.editor.control.Parts;
import spindrift.editor.control.RowTable;
import spindrift.editor.document.Field;
import spindrift.editor.document.Selection;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Span;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.preview.live.Frame;
import spindrift.preview.live.Hearing;
import spindrift.preview.sound.Clip;
import spindrift.preview.trial.Rehearsal;

/** The emitters, and the selected one's table as a band and as numbers. */
final class EmittersPanel extends BorderPane implements Clips.Holder {
    private final Selection<Emitter> emitters;
    private final Selection<EmitterRow> rows;
    private final TableActions tables;

    /** {@code onPick} is run when the artist turns to an emitter, so that its other settings can be shown. */
    EmittersPanel(
            TableActions tables, Viewport viewport, SceneryFeed scenery, RehearsalFeed rehearsal, Runnable onPick) {
        this.tables = tables;
        emitters = tables.emitters();
        rows = new Selection<>(Field.of(emitters, Emitter.TABLE));
        setId("emitters");
        getStyleClass().add("tool-panel");
        ObservableValue<Optional<Hearing>> hearing = viewport.frame().map(shown -> shown.map(Frame::hearing));

        EmitterList list = new EmitterList(
                emitters,
                viewport.sound(),
                hearing.map(heard -> heard.map(Hearing::sounding).orElse(Set.of())),
                index -> {
                    emitters.select(index);
                    onPick.run();
                });
        Button audition = Parts.button(
                "audition",
                Feather.PLAY,
                "Hear",
                "Play the next of its sounds",
                () -> scenery.made()
                        .getValue()
                        .ifPresent(made -> viewport.sound().audition(emitters.get(), made.sounds())));
        Button copy = Parts.button(
                "duplicate-emitter", Feather.COPY, "", "Duplicate the selected emitter", () -> add(emitters.get()));
        Button remove = Parts.button(
                "remove-emitter",
                Feather.TRASH_2,
                "",
                "Remove the selected emitter",
                () -> emitters.remove("Remove emitter"));
        setLeft(column(
                "list",
                list,
                Parts.bar(
                        Parts.button(
                                "add-emitter", Feather.PLUS, "", "Add an emitter", () -> add(Emitter.FORM.defaults())),
                        copy,
                        audition,
                        Parts.spring(),
                        remove)));

        BandGraph graph = new BandGraph(
                emitters,
                rows,
                rehearsal.work().made().map(made -> made.map(Rehearsal::levels).orElse(List.of())),
                hearing.map(heard -> heard.map(Hearing::rms).orElse(Clip.SILENCE)));
        setCenter(column(
                "main",
                graph,
                Parts.bar(
                        activeRanges(),
                        Parts.spring(),
                        Parts.button(
                                "import-tables",
                                Feather.DOWNLOAD,
                                "Import",
                                "Import tables from a CSV file",
                                tables::importCsv),
                        Parts.button(
                                "export-tables",
                                Feather.UPLOAD,
                                "Export",
                                "Export every table as a CSV file",
                                tables::exportCsv))));
        setRight(column("details", new RowTable(rows), rowTools()));
        Stream.of(audition, copy, remove, graph, getRight())
                .forEach(part -> part.disableProperty().bind(emitters.cannotRemove()));
    }

    private static VBox column(String styleClass, Node body, Node tools) {
        VBox.setVgrow(body, Priority.ALWAYS);
        return Parts.column(styleClass, tools, body);
    }

    private Node activeRanges() {
        Field<Pair> active = Field.of(emitters, Emitter.ACTIVE);
        Map<Pair, String> names =
                Map.of(Emitter.LOW, "Low", Emitter.MEDIUM, "Medium", Emitter.HIGH, "High", Emitter.ALWAYS, "Always");
        HBox ranges = Parts.segments(
                List.of(Emitter.LOW, Emitter.MEDIUM, Emitter.HIGH, Emitter.ALWAYS),
                active.value(),
                range -> active.apply("Change active range", range),
                range -> names.getOrDefault(range, ""));
        ranges.disableProperty().bind(emitters.cannotRemove());
        return Parts.bar(Parts.label("Active", "hint"), ranges);
    }

    /** By their places in their lists. */
    void select(int emitter, int row) {
        emitters.select(emitter);
        rows.select(row);
    }

    private Node rowTools() {
        Button remove = Parts.button(
                "remove-row", Feather.TRASH_2, "", "Remove the selected row (Delete)", () -> rows.remove("Remove row"));
        remove.disableProperty().bind(rows.cannotRemove());
        return Parts.bar(
                Parts.button(
                        "add-row",
                        Feather.PLUS,
                        "Row",
                        "Add a row in the widest gap, or double-click the graph",
                        () -> rows.add(
                                "Add row",
                                emitters.get().rowAt(freeLevel(rows.list().get())))),
                Parts.button(
                        "paste-table",
                        Feather.CLIPBOARD,
                        "Paste",
                        "Replace the table with cells copied from a spreadsheet (Ctrl+V; Ctrl+C copies)",
                        this::paste),
                Parts.spring(),
                remove);
    }

    private static double freeLevel(List<EmitterRow> rows) {
        double[] levels = DoubleStream.concat(
                        DoubleStream.of(-50, 0), rows.stream().mapToDouble(row -> row.get(EmitterRow.RMS)))
                .sorted()
                .toArray();
        Span widest = IntStream.range(1, levels.length)
                .mapToObj(i -> new Span(levels[i - 1], levels[i]))
                .max(Comparator.comparingDouble(Span::length))
                .orElseThrow();
        return Decimals.round(widest.at(0.5), 1);
    }

    @Override
    public void copy() {
        Clips.put(tables.cells());
    }

    @Override
    public void paste() {
        tables.paste(Clips.text());
    }

    private void add(Emitter emitter) {
        emitters.add(
                "Add emitter", emitter.with(Emitter.NAME, emitters.freeName(Emitter.NAME, emitter.get(Emitter.NAME))));
    }
}
