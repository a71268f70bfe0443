package spindrift.editor.control;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.wind.EmitterRow;

/** Shows an emitter's table as number fields. */
public final class EmitterTable extends VBox {
    private final ListSelection<EmitterRow> selection;
    private final VBox lines = new VBox();

    public EmitterTable(ListSelection<EmitterRow> selection) {
        this.selection = selection;
        getStyleClass().add("row-table");
        ScrollPane scroller = new ScrollPane(lines);
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.bar(
                                Widgets.label("RMS", "hint"),
                                Widgets.label("Shortest", "hint"),
                                Widgets.label("Longest", "hint")),
                        scroller);
        selection.list().value().map(List::size).subscribe(count -> {
            while (lines.getChildren().size() < count) {
                lines.getChildren().add(line(lines.getChildren().size()));
            }
        });
    }

    /** Creates the fields for one row index. They are hidden while the table has no such row. */
    private Node line(int index) {
        ParameterBinding<EmitterRow> row = selection
                .list()
                .part(
                        String.valueOf(index),
                        EmitterRow.FORM,
                        rows -> rows.get(Math.min(index, rows.size() - 1)),
                        (rows, edited) -> {
                            List<EmitterRow> changed = new ArrayList<>(rows);
                            changed.set(Math.min(index, rows.size() - 1), edited);
                            return changed;
                        });
        ParameterBinding<Pair> intervals = ParameterBinding.of(row, EmitterRow.INTERVAL);
        Quantity seconds = EmitterRow.WAIT;
        HBox line = Widgets.bar(
                new NumberField(ParameterBinding.of(row, EmitterRow.RMS)),
                new NumberField(intervals.part(
                        "shortest",
                        seconds,
                        pair -> pair.toRange().low(),
                        (pair, interval) -> new Pair(
                                interval, Math.max(interval, pair.toRange().high())))),
                new NumberField(intervals.part(
                        "longest",
                        seconds,
                        pair -> pair.toRange().high(),
                        (pair, interval) ->
                                new Pair(Math.min(interval, pair.toRange().low()), interval))));
        line.setId("line-" + index);
        Widgets.showWhile(line, selection.list().value().map(rows -> index < rows.size()));
        line.focusWithinProperty().subscribe((was, focused) -> {
            if (focused) {
                selection.select(index);
            }
        });
        selection.index().subscribe(selected -> line.pseudoClassStateChanged(Widgets.SELECTED, selected == index));
        return line;
    }
}
