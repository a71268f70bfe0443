package spindrift.editor.control;

import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import spindrift.editor.document.ListSelection;
import spindrift.presets.form.Group;

/** The entries of a list by name, with the selected one marked. */
public class EntryList<E extends Group<E>> extends ListView<String> {
    /** Tells {@code onPick} which entry the artist has chosen. */
    @SuppressWarnings("this-escape") // The handlers run only after construction.
    public EntryList(ListSelection<E> selection, Function<E, String> name, String whenEmpty, IntConsumer onPick) {
        getStyleClass().add("entry-list");
        setPlaceholder(Widgets.label(whenEmpty, "hint"));
        MultipleSelectionModel<String> picked = getSelectionModel();
        Runnable showSelection =
                () -> picked.select(selection.index().getValue().intValue());
        selection
                .list()
                .value()
                .map(entries -> entries.stream().map(name).toList())
                .subscribe(names -> {
                    getItems().setAll(names);
                    showSelection.run();
                });
        selection.index().subscribe(index -> showSelection.run());
        // Refilling the list moves its selection too, so only the hand is listened to.
        setOnMouseClicked(event -> onPick.accept(picked.getSelectedIndex()));
        setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey()) {
                onPick.accept(picked.getSelectedIndex());
            }
        });
    }
}
