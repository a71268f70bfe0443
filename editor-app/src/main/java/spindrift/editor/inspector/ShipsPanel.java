package spindrift.editor.inspector;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.viewport.ShipActions;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.FilePathType;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.hull.HullDimensions;

/** Edits the list of test ships, the selected ship's settings, and the wake settings. */
final class ShipsPanel extends VBox {
    ShipsPanel(ValueBinding<Preset> preset, ShipActions ships, ObservableValue<Optional<FrameInfo>> frame) {
        ListSelection<Ship> selection = ships.selection();
        getStyleClass().add("page");
        Button add = Widgets.button(
                "add-ship", Feather.PLUS, "Add a ship", "Add a test ship, or double-click the sea", ships::add);
        Button remove = Widgets.button("remove-ship", Feather.TRASH_2, "", "Remove the selected ship", ships::remove);
        remove.disableProperty().bind(selection.cannotRemove());

        ObservableValue<Optional<Hydrostatics>> hydrostatics = ComputedValue.of(in -> in.get(frame)
                .flatMap(shown -> shown.picker().ship(in.get(selection.index())))
                .map(ScenePicker.PickableShip::hydrostatics));
        ParameterBinding<Buoyancy> buoyancy = ParameterBinding.of(selection, Ship.BUOYANCY);
        VBox settings = SectionPages.of(selection);
        settings.getStyleClass().add("nested");
        settings.getChildren()
                .addAll(
                        hydrostaticsLabel(hydrostatics),
                        new BuoyancySpheresPanel(ParameterBinding.of(buoyancy, Buoyancy.SPHERES), hydrostatics, ships));
        settings.disableProperty().bind(selection.cannotRemove());
        ParameterBinding<ShipModel> model = ParameterBinding.of(selection, Ship.MODEL);
        ObservableValue<Boolean> builtIn =
                model.value().map(own -> own.get(ShipModel.FILE).isEmpty());
        SectionPages.disable(settings, ParameterBinding.of(model, ShipModel.FORWARD), builtIn);
        SectionPages.disable(settings, ParameterBinding.of(model, ShipModel.WATERLINE), builtIn);

        getChildren()
                .addAll(
                        Widgets.bar(add, Widgets.spacer(), remove),
                        new EntryList<>(selection, ShipsPanel::title, "No ships", ships::select),
                        settings,
                        SectionPages.heading(Preset.WAKE),
                        ParameterRows.of(ParameterBinding.of(preset, Preset.WAKE)));
    }

    private static String title(Ship ship) {
        String file = ship.get(Ship.MODEL).get(ShipModel.FILE);
        return ship.get(Ship.NAME) + " · " + (file.isEmpty() ? ship.get(Ship.HULL) : FilePathType.nameOf(file));
    }

    private static Label hydrostaticsLabel(ObservableValue<Optional<Hydrostatics>> hydrostatics) {
        Label label = Widgets.label("", "hint");
        label.setId("hydrostatics");
        label.textProperty()
                .bind(hydrostatics.map(found -> found.map(ShipsPanel::describe).orElse("")));
        return label;
    }

    private static String describe(Hydrostatics hydrostatics) {
        HullDimensions dimensions = hydrostatics.dimensions();
        String size = String.format(
                Locale.ROOT,
                "%.1f × %.1f m · draught %.1f m · %s t\n",
                dimensions.length(),
                dimensions.beam(),
                dimensions.draught() + hydrostatics.sinkage(),
                Decimals.text(Decimals.significant(hydrostatics.mass() / 1000, 3)));
        if (!hydrostatics.canFloat()) {
            return size + "It sinks: the spheres give too little buoyancy.";
        }
        return size
                + (hydrostatics.metacentricHeight() > 0
                        ? String.format(
                                Locale.ROOT,
                                "Rolls in %.1f s and heaves in %.1f s",
                                hydrostatics.rollPeriod(),
                                hydrostatics.heavePeriod())
                        : "It capsizes: its centre of mass is too high.");
    }
}
