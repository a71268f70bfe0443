package spindrift.editor.control;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.wind.EmitterRow;

/** Shows an emitter's table as number fields. */
public final class EmitterTable extends VBox {
    private final ListSelection<EmitterRow> selection;
    private final VBox lines = new VBox();
    private final ObjectProperty<List<EmitterRow>> shown = new SimpleObjectProperty<>(List.of());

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
        selection.list().watch(rows -> updateOrder());
        // A field commits its text as it loses the focus, and the rows must not move before that.
        sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe((before, after) -> Platform.runLater(this::updateOrder));
        lines.pressedProperty().subscribe((was, pressed) -> Platform.runLater(this::updateOrder));
        shown.subscribe(rows -> {
            while (lines.getChildren().size() < rows.size()) {
                lines.getChildren().add(line(lines.getChildren().size()));
            }
        });
    }

    /** Puts the cursor into the selected row's first field. */
    public void typeInSelectedRow() {
        NumberField field =
                (NumberField) ((HBox) lines.getChildren().get(shown.get().indexOf(selection.get())))
                        .getChildren()
                        .get(0);
        field.requestFocus();
        field.selectAll();
    }

    /** While a field is in use, an edited row keeps its line, though the list has been sorted. */
    private void updateOrder() {
        List<EmitterRow> sorted = selection.list().get();
        List<EmitterRow> added =
                sorted.stream().filter(row -> !shown.get().contains(row)).toList();
        boolean typing = getScene() != null
                && getScene().getFocusOwner() instanceof NumberField field
                && lines.getChildren().contains(field.getParent());
        boolean keepOrder =
                (typing || lines.isPressed()) && sorted.size() == shown.get().size() && added.size() <= 1;
        shown.set(
                keepOrder
                        ? shown.get().stream()
                                .map(row -> sorted.contains(row) ? row : added.get(0))
                                .toList()
                        : sorted);
    }

    /** Returns a binding to the row that a line shows. */
    private ValueBinding<EmitterRow> rowOn(int line) {
        ObservableValue<EmitterRow> row = shown.map(rows -> rows.get(Math.min(line, rows.size() - 1)));
        return new ValueBinding<>() {
            @Override
            public ObservableValue<EmitterRow> value() {
                return row;
            }

            @Override
            public UndoableEdit<EmitterRow> begin(String name) {
                selection.select(selection.list().get().indexOf(get()));
                return selection.begin(name);
            }
        };
    }

    /** Creates the fields of one line. They are hidden while the table has no such row. */
    private Node line(int index) {
        ValueBinding<EmitterRow> row = rowOn(index);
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
                selection.select(selection.list().get().indexOf(row.get()));
            }
        });
        DependencyTracker.watch(in -> line.pseudoClassStateChanged(
                Widgets.SELECTED, in.get(selection.value()).equals(in.get(row.value()))));
        return line;
    }
}
