package spindrift.editor.control;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.document.Field;
import spindrift.editor.document.Selection;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.wind.EmitterRow;

/** An emitter's table, as exact numbers to type or scrub. */
public final class RowTable extends VBox {
    private final Selection<EmitterRow> selection;
    private final VBox lines = new VBox();

    public RowTable(Selection<EmitterRow> selection) {
        this.selection = selection;
        getStyleClass().add("row-table");
        ScrollPane scroller = new ScrollPane(lines);
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Parts.bar(
                                Parts.label("RMS", "hint"),
                                Parts.label("Shortest", "hint"),
                                Parts.label("Longest", "hint")),
                        scroller);
        selection.list().value().map(List::size).subscribe(count -> {
            while (lines.getChildren().size() < count) {
                lines.getChildren().add(line(lines.getChildren().size()));
            }
        });
    }

    /** A line stays with its place in the table, and hides while there is no row there. */
    private Node line(int index) {
        Field<EmitterRow> row = selection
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
        Field<Pair> waits = Field.of(row, EmitterRow.INTERVAL);
        Quantity seconds = EmitterRow.WAIT;
        HBox line = Parts.bar(
                new NumberField(Field.of(row, EmitterRow.RMS)),
                new NumberField(waits.part(
                        "shortest",
                        seconds,
                        pair -> pair.span().low(),
                        (pair, wait) ->
                                new Pair(wait, Math.max(wait, pair.span().high())))),
                new NumberField(waits.part(
                        "longest",
                        seconds,
                        pair -> pair.span().high(),
                        (pair, wait) -> new Pair(Math.min(wait, pair.span().low()), wait))));
        line.setId("line-" + index);
        Parts.showWhile(line, selection.list().value().map(rows -> index < rows.size()));
        line.focusWithinProperty().subscribe((was, focused) -> {
            if (focused) {
                selection.select(index);
            }
        });
        selection.index().subscribe(selected -> line.pseudoClassStateChanged(Parts.SELECTED, selected == index));
        return line;
    }
}
