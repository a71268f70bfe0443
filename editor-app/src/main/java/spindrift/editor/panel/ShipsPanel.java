package spindrift.editor.panel;

import java.util.List;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.document.Selection;
import spindrift.presets.Preset;
import spindrift.presets.Ship;
import spindrift.presets.form.Pair;

/** The list of test ships, and the settings of the selected one. */
final class ShipsPanel extends VBox {
    /** A new ship is laid this far from the last, m: clear of a frigate's yards. */
    private static final double BERTH_SPACING = 60;

    private final Selection<Ship> selection;

    ShipsPanel(Link<Preset> preset) {
        selection = new Selection<>(Field.of(preset, Preset.SHIPS));
        getStyleClass().add("page");

        Button add = Parts.button("add-ship", Feather.PLUS, "Add a ship", "Add a test ship", this::addShip);
        Button remove = Parts.button(
                "remove-ship", Feather.TRASH_2, "", "Remove the selected ship", () -> selection.remove("Remove ship"));
        remove.disableProperty().bind(selection.cannotRemove());
        VBox settings = Rows.of(selection);
        settings.disableProperty().bind(selection.cannotRemove());
        getChildren().addAll(Parts.bar(add, Parts.spring(), remove), list(), settings);
    }

    private Node list() {
        ListView<String> list = new ListView<>();
        list.setId("ship-list");
        list.setPlaceholder(new Label("No ships"));
        MultipleSelectionModel<String> picked = list.getSelectionModel();
        Runnable showSelection =
                () -> picked.select(selection.index().getValue().intValue());
        selection.list().value().map(ShipsPanel::names).subscribe(names -> {
            list.getItems().setAll(names);
            showSelection.run();
        });
        selection.index().subscribe(index -> showSelection.run());
        // Refilling the list moves its selection too, so only the hand is listened to.
        EventHandler<Event> follow = event -> selection.select(picked.getSelectedIndex());
        list.setOnMouseClicked(follow);
        list.setOnKeyReleased(follow);
        return list;
    }

    private static List<String> names(List<Ship> ships) {
        return ships.stream()
                .map(ship -> ship.get(Ship.NAME) + " · " + ship.get(Ship.HULL))
                .toList();
    }

    private void addShip() {
        int count = selection.list().get().size();
        Ship ship = Ship.FORM
                .defaults()
                .with(Ship.NAME, "Ship " + (count + 1))
                .with(Ship.POSITION, new Pair(0, -BERTH_SPACING * count));
        selection.add("Add ship", ship);
    }
}
