package spindrift.editor.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.scene.Positions;
import spindrift.editor.viewport.ShipActions;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.StartPlacement;
import spindrift.simulation.ship.hull.HullDimensions;

/** Edits the selected ship. */
final class ShipsPanel extends VBox {
    ShipsPanel(ShipActions ships, ObservableValue<Optional<FrameInfo>> frame, LiveAssets assets) {
        ListSelection<Ship> selection = ships.selection();

        ObservableValue<Optional<Hydrostatics>> hydrostatics = ComputedValue.of(in -> in.get(frame)
                .flatMap(shown -> shown.picker().ship(in.get(selection.index())))
                .map(ScenePicker.PickableShip::hydrostatics));
        ParameterBinding<Buoyancy> buoyancy = ParameterBinding.of(selection, Ship.BUOYANCY);
        VBox settings = SectionPages.of(selection);
        settings.getChildren()
                .addAll(0, List.of(hydrostaticsLabel(hydrostatics), refloatButton(selection, hydrostatics, assets)));
        settings.getChildren().add(new BuoyancySpheresPanel(buoyancy, hydrostatics, ships));
        settings.disableProperty().bind(selection.isEmpty());
        ParameterBinding<ShipModel> model = ParameterBinding.of(selection, Ship.MODEL);
        ObservableValue<Boolean> builtIn =
                model.value().map(own -> own.get(ShipModel.FILE).isEmpty());
        SectionPages.disable(settings, ParameterBinding.of(model, ShipModel.FORWARD), builtIn);
        SectionPages.disable(settings, ParameterBinding.of(model, ShipModel.WATERLINE), builtIn);

        getChildren().add(settings);
    }

    /** Returns a button that is shown while the ship starts aground. */
    private static Button refloatButton(
            ListSelection<Ship> selection, ObservableValue<Optional<Hydrostatics>> hydrostatics, LiveAssets assets) {
        ObservableValue<SeaBed> bed = assets.loaded()
                .map(loaded -> loaded.map(all -> all.world().bed()).orElse(SeaBed.NONE));
        ObservableValue<Optional<StartPlacement>> aground = ComputedValue.of(in -> in.get(hydrostatics)
                .map(found -> new StartPlacement(in.get(selection.value()), found))
                .filter(start -> start.depth(in.get(bed)) < start.draught()));
        Button button = Widgets.button(
                "refloat",
                Feather.ANCHOR,
                "Aground: move to deep water",
                "Move the ship's start to the nearest deep water",
                () -> {
                    List<Pair> taken = selection.list().get().stream()
                            .map(ship -> ship.get(Ship.POSITION))
                            .toList();
                    aground.getValue()
                            .flatMap(start -> start.nearestDeepWater(bed.getValue(), taken))
                            .ifPresent(position -> ParameterBinding.of(selection, Ship.POSITION)
                                    .apply("Move to deep water", Positions.clamp(position)));
                });
        Widgets.showWhile(button, aground.map(Optional::isPresent));
        return button;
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
