package spindrift.editor.tool;

import java.util.Locale;
import java.util.Set;
import java.util.function.IntConsumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableSet;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.viewport.SoundMonitor;
import spindrift.presets.wind.Emitter;

/** Lists the emitters, each with an activity indicator and mute and solo buttons. */
final class EmitterList extends EntryList<Emitter> {
    private static final PseudoClass SOUNDING = PseudoClass.getPseudoClass("sounding");

    EmitterList(
            ListSelection<Emitter> selection,
            SoundMonitor monitor,
            ObservableValue<Set<Integer>> sounding,
            IntConsumer onPick) {
        super(selection, emitter -> emitter.get(Emitter.NAME), "No emitters", onPick);
        setId("emitter-list");
        setCellFactory(list -> new EmitterCell(monitor, sounding));
    }

    private static final class EmitterCell extends ListCell<String> {
        private final Label name = new Label();
        private final HBox content;

        EmitterCell(SoundMonitor monitor, ObservableValue<Set<Integer>> sounding) {
            Region indicator = new Region();
            indicator.getStyleClass().add("indicator");
            sounding.subscribe(playing -> indicator.pseudoClassStateChanged(SOUNDING, playing.contains(getIndex())));
            content = Widgets.bar(
                    indicator,
                    name,
                    Widgets.spacer(),
                    toggle("M", "Mute", monitor.muted()),
                    toggle("S", "Solo", monitor.soloed()));
            setPrefWidth(0);
        }

        private Button toggle(String letter, String help, ObservableSet<String> names) {
            Button button = new Button(letter);
            button.getStyleClass().addAll("letter", help.toLowerCase(Locale.ROOT));
            button.setTooltip(Widgets.tooltip(help));
            button.setFocusTraversable(false);
            button.setOnAction(event -> {
                if (!names.remove(name.getText())) {
                    names.add(name.getText());
                }
            });
            Runnable show = () -> button.pseudoClassStateChanged(Widgets.SELECTED, names.contains(name.getText()));
            names.subscribe(show);
            name.textProperty().subscribe((before, after) -> show.run());
            return button;
        }

        @Override
        protected void updateItem(String item, boolean empty) {
            super.updateItem(item, empty);
            name.setText(empty ? "" : item);
            setGraphic(empty ? null : content);
        }
    }
}
