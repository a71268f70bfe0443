package spindrift.editor.control;

import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import spindrift.editor.document.ListSelection;
import spindrift.presets.form.Group;

/** Lists the entries of a list parameter by name, and highlights the selected one. */
public class EntryList<E extends Group<E>> extends ListView<String> {
    private static final int ROWS_ABOVE_SELECTED = 3;

    /** {@code onPick} receives the index of the entry that the user selects. */
    @SuppressWarnings("this-escape") // The handlers run only after construction.
    public EntryList(ListSelection<E> selection, Function<E, String> name, String whenEmpty, IntConsumer onPick) {
        getStyleClass().add("entry-list");
        setPlaceholder(Widgets.label(whenEmpty, "hint"));
        MultipleSelectionModel<String> picked = getSelectionModel();
        Runnable showSelection = () -> {
            int index = selection.index().getValue();
            // A row that was clicked is already selected, and must stay under the pointer.
            if (picked.getSelectedIndex() != index) {
                picked.select(index);
                scrollTo(Math.max(0, index - ROWS_ABOVE_SELECTED));
            }
        };
        selection
                .list()
                .value()
                .map(entries -> entries.stream().map(name).toList())
                .subscribe(names -> {
                    getItems().setAll(names);
                    showSelection.run();
                });
        selection.index().subscribe(index -> showSelection.run());
        // Refilling the list also changes its selection, so only mouse and key events are handled.
        setOnMouseClicked(event -> onPick.accept(picked.getSelectedIndex()));
        setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey()) {
                onPick.accept(picked.getSelectedIndex());
            }
        });
    }
}
