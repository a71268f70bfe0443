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

/** The emitters, each with a lamp that lights while it plays, and its mute and solo. */
final class EmitterList extends EntryList<Emitter> {
    private static final PseudoClass SOUNDING = PseudoClass.getPseudoClass("sounding");

    EmitterList(
            ListSelection<Emitter> selection,
            SoundMonitor desk,
            ObservableValue<Set<Integer>> sounding,
            IntConsumer onPick) {
        super(selection, emitter -> emitter.get(Emitter.NAME), "No emitters", onPick);
        setId("emitter-list");
        setCellFactory(list -> new Line(desk, sounding));
    }

    private static final class Line extends ListCell<String> {
        private final Label name = new Label();
        private final HBox content;

        Line(SoundMonitor desk, ObservableValue<Set<Integer>> sounding) {
            Region lamp = new Region();
            lamp.getStyleClass().add("lamp");
            sounding.subscribe(playing -> lamp.pseudoClassStateChanged(SOUNDING, playing.contains(getIndex())));
            content = Widgets.bar(
                    lamp,
                    name,
                    Widgets.spring(),
                    toggle("M", "Mute", desk.muted()),
                    toggle("S", "Solo", desk.soloed()));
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
