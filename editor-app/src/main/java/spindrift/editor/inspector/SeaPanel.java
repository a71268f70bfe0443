package spindrift.editor.inspector;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.OverrideMarks;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.form.ListType;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SwellSystem;

/** Edits the sea's settings and its swells. */
final class SeaPanel extends VBox {
    /** A new swell comes from this many degrees further round than the selected one, so that the two cross. */
    private static final double CROSSING_DEGREES = 70;

    SeaPanel(ParameterBinding<Sea> sea, ListSelection<SwellSystem> swells) {
        Button add = Widgets.button(
                "add-swell",
                Feather.PLUS,
                "Add",
                "Add a swell with its own height, period and direction",
                () -> swells.add("Add swell", newSwell(swells)));
        add.disableProperty()
                .bind(swells.list()
                        .value()
                        .map(all -> all.size() == ListType.of(Sea.SWELLS).maxSize()));
        Button remove = Widgets.button(
                "remove-swell", Feather.TRASH_2, "", "Remove the selected swell", () -> swells.remove("Remove swell"));
        remove.disableProperty().bind(swells.cannotRemove());

        int maxSwells = ListType.of(Sea.SWELLS).maxSize();
        HBox numbers = Widgets.segmentedButtons(
                IntStream.range(0, maxSwells).boxed().toList(),
                swells.index(),
                swells::select,
                index -> String.valueOf(index + 1));
        for (int i = 0; i < maxSwells; i++) {
            int index = i;
            Widgets.showWhile(
                    numbers.getChildren().get(index), swells.list().value().map(all -> index < all.size()));
        }
        HBox heading = Widgets.bar(
                SectionPages.heading(Sea.SWELLS),
                numbers,
                Widgets.spacer(),
                add,
                remove,
                OverrideMarks.button(swells.list()));
        heading.getStyleClass().add("heading-bar");
        VBox rows = ParameterRows.of(swells);
        rows.setId("swell-rows");
        Widgets.showWhile(rows, swells.cannotRemove().map(none -> !none));

        VBox page = SectionPages.of(sea);
        page.getChildren().addAll(1, List.of(heading, rows));
        getChildren().add(page);
    }

    private static SwellSystem newSwell(ListSelection<SwellSystem> swells) {
        SwellSystem swell = SwellSystem.FORM.defaults();
        return swells.list().get().isEmpty()
                ? swell
                : swell.with(SwellSystem.DIRECTION, (swells.get().get(SwellSystem.DIRECTION) + CROSSING_DEGREES) % 360);
    }
}
