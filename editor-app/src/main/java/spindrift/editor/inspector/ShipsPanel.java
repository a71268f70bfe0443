package spindrift.editor.inspector;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.viewport.ShipActions;
import spindrift.presets.form.Decimals;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.hull.HullDimensions;

/** Edits the selected ship. */
final class ShipsPanel extends VBox {
    ShipsPanel(ShipActions ships, ObservableValue<Optional<FrameInfo>> frame) {
        ListSelection<Ship> selection = ships.selection();

        ObservableValue<Optional<Hydrostatics>> hydrostatics = ComputedValue.of(in -> in.get(frame)
                .flatMap(shown -> shown.picker().ship(in.get(selection.index())))
                .map(ScenePicker.PickableShip::hydrostatics));
        ParameterBinding<Buoyancy> buoyancy = ParameterBinding.of(selection, Ship.BUOYANCY);
        VBox settings = SectionPages.of(selection);
        settings.getChildren().add(0, hydrostaticsLabel(hydrostatics));
        settings.getChildren().add(new BuoyancySpheresPanel(buoyancy, hydrostatics, ships));
        settings.disableProperty().bind(selection.cannotRemove());
        ParameterBinding<ShipModel> model = ParameterBinding.of(selection, Ship.MODEL);
        ObservableValue<Boolean> builtIn =
                model.value().map(own -> own.get(ShipModel.FILE).isEmpty());
        SectionPages.disable(settings, ParameterBinding.of(model, ShipModel.FORWARD), builtIn);
        SectionPages.disable(settings, ParameterBinding.of(model, ShipModel.WATERLINE), builtIn);

        getChildren().add(settings);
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
        if (!hydrostatics.isBalanced()) {
            return size + "It stands on end: its centre of mass is too far from the middle.";
        }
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
