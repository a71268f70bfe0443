package spindrift.editor.inspector;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.document.Selection;
import spindrift.editor.viewport.ShipActions;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.FileReference;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.preview.camera.Sight;
import spindrift.preview.hull.Design;
import spindrift.preview.live.Frame;
import spindrift.preview.ship.Loading;

/** The list of test ships, the settings of the selected one, and those of all wakes. */
final class ShipsPanel extends VBox {
    ShipsPanel(Link<Preset> preset, ShipActions ships, ObservableValue<Optional<Frame>> frame) {
        Selection<Ship> selection = ships.selection();
        getStyleClass().add("page");
        Button add = Parts.button(
                "add-ship", Feather.PLUS, "Add a ship", "Add a test ship, or double-click the sea", ships::add);
        Button remove = Parts.button("remove-ship", Feather.TRASH_2, "", "Remove the selected ship", ships::remove);
        remove.disableProperty().bind(selection.cannotRemove());

        ObservableValue<Optional<Loading>> loading = Bindings.createObjectBinding(
                () -> frame.getValue()
                        .flatMap(shown -> shown.sight().ship(selection.index().getValue()))
                        .map(Sight.Seen::loading),
                frame,
                selection.index());
        Field<Buoyancy> buoyancy = Field.of(selection, Ship.BUOYANCY);
        VBox settings = Pages.of(selection);
        settings.getStyleClass().add("nested");
        settings.getChildren()
                .addAll(particulars(loading), new SpheresPanel(Field.of(buoyancy, Buoyancy.SPHERES), loading, ships));
        settings.disableProperty().bind(selection.cannotRemove());
        Field<ShipModel> model = Field.of(selection, Ship.MODEL);
        ObservableValue<Boolean> builtIn =
                model.value().map(own -> own.get(ShipModel.FILE).isEmpty());
        Pages.disable(settings, Field.of(model, ShipModel.FORWARD), builtIn);
        Pages.disable(settings, Field.of(model, ShipModel.WATERLINE), builtIn);

        getChildren()
                .addAll(
                        Parts.bar(add, Parts.spring(), remove),
                        new EntryList<>(selection, ShipsPanel::title, "No ships", ships::pick),
                        settings,
                        Pages.heading(Preset.WAKE),
                        Rows.of(Field.of(preset, Preset.WAKE)));
    }

    private static String title(Ship ship) {
        String file = ship.get(Ship.MODEL).get(ShipModel.FILE);
        return ship.get(Ship.NAME) + " · " + (file.isEmpty() ? ship.get(Ship.HULL) : FileReference.nameOf(file));
    }

    private static Label particulars(ObservableValue<Optional<Loading>> loading) {
        Label label = Parts.label("", "hint");
        label.setId("particulars");
        label.textProperty()
                .bind(loading.map(found -> found.map(ShipsPanel::describe).orElse("")));
        return label;
    }

    private static String describe(Loading loading) {
        Design design = loading.design();
        String size = String.format(
                Locale.ROOT,
                "%.1f × %.1f m · draught %.1f m · %s t\n",
                design.length(),
                design.beam(),
                design.draught() + loading.sinkage(),
                Decimals.text(Decimals.significant(loading.mass() / 1000, 3)));
        if (!loading.floats()) {
            return size + "The spheres cannot carry it: it sinks.";
        }
        return size
                + (loading.metacentricHeight() > 0
                        ? String.format(
                                Locale.ROOT,
                                "Rolls in %.1f s and heaves in %.1f s",
                                loading.rollPeriod(),
                                loading.heavePeriod())
                        : "Its weight is too high: it falls over.");
    }
}
