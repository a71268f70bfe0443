package spindrift.editor.tool;

import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.Document;

/** Lists the undo steps. A click goes back or forward to one. */
final class HistoryPanel extends VBox {
    private static final PseudoClass UNDONE = PseudoClass.getPseudoClass("undone");

    HistoryPanel(Document document) {
        setId("history");
        getStyleClass().add("page");
        ListView<String> list = new ListView<>();
        list.getStyleClass().add("entry-list");
        list.setFocusTraversable(false);
        list.setCellFactory(unused -> new StepCell(document));
        document.steps().subscribe(steps -> {
            list.getItems()
                    .setAll(Stream.concat(Stream.of("As it was opened"), steps.names().stream())
                            .toList());
            list.getSelectionModel().select(steps.done());
            list.refresh();
        });
        list.scrollTo(document.steps().getValue().done());
        setVgrow(list, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.label("Click a step to return to it. The later ones stay until the next edit.", "hint"),
                        list);
    }

    private static final class StepCell extends ListCell<String> {
        private final Document document;

        StepCell(Document document) {
            this.document = document;
            setOnMouseClicked(event -> {
                if (!isEmpty()) {
                    document.goToStep(getIndex());
                }
            });
        }

        @Override
        protected void updateItem(String name, boolean empty) {
            super.updateItem(name, empty);
            setText(empty ? "" : name);
            pseudoClassStateChanged(
                    UNDONE, getIndex() > document.steps().getValue().done());
        }
    }
}
