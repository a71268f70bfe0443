package spindrift.editor.tool;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ListSelection;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.Visibility;
import spindrift.presets.wind.Emitter;

/** Lists the emitters, each with an activity indicator and mute and solo buttons. */
final class EmitterList extends EntryList<Emitter> {
    private static final PseudoClass SOUNDING = PseudoClass.getPseudoClass("sounding");

    EmitterList(
            ListSelection<Emitter> selection,
            ObjectProperty<Visibility> visibility,
            ObservableValue<Set<Integer>> sounding,
            IntConsumer onPick) {
        super(selection, emitter -> emitter.get(Emitter.NAME), "No emitters", onPick);
        setId("emitter-list");
        setCellFactory(list -> new EmitterCell(visibility, sounding));
    }

    private static final class EmitterCell extends ListCell<String> {
        private final Label name = new Label();
        private final HBox content;

        EmitterCell(ObjectProperty<Visibility> visibility, ObservableValue<Set<Integer>> sounding) {
            Region indicator = new Region();
            indicator.getStyleClass().add("indicator");
            sounding.subscribe(playing -> indicator.pseudoClassStateChanged(SOUNDING, playing.contains(getIndex())));
            content = Widgets.bar(
                    indicator,
                    name,
                    Widgets.spacer(),
                    toggle(
                            "M",
                            "Mute",
                            visibility.map(Visibility::hidden),
                            own -> visibility.set(visibility.get().toggleHidden(own))),
                    toggle(
                            "S",
                            "Solo",
                            visibility.map(Visibility::soloed),
                            own -> visibility.set(visibility.get().toggleSolo(own))));
            setPrefWidth(0);
        }

        private Button toggle(
                String letter,
                String help,
                ObservableValue<Set<SceneItem>> toggled,
                Consumer<List<SceneItem>> onClick) {
            Button button = new Button(letter);
            button.getStyleClass().addAll("letter", help.toLowerCase(Locale.ROOT));
            Tooltips.install(button, help);
            button.setFocusTraversable(false);
            ObservableValue<SceneItem> own =
                    indexProperty().map(index -> new SceneItem(SceneKind.EMITTER, index.intValue()));
            button.setOnAction(event -> onClick.accept(List.of(own.getValue())));
            DependencyTracker.watch(in -> button.pseudoClassStateChanged(
                    Widgets.SELECTED, in.get(toggled).contains(in.get(own))));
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
