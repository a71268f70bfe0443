package spindrift.editor.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.viewport.ShipActions;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.SpherePair;
import spindrift.simulation.ship.Hydrostatics;

/** Edits a ship's buoyancy spheres, which are either fitted to its hull or placed by hand. */
final class BuoyancySpheresPanel extends VBox {
    BuoyancySpheresPanel(
            ParameterBinding<Buoyancy> buoyancy,
            ObservableValue<Optional<Hydrostatics>> hydrostatics,
            ShipActions ships) {
        getStyleClass().add("rows");
        ParameterBinding<List<SpherePair>> spheres = ParameterBinding.of(buoyancy, Buoyancy.SPHERES);
        CheckBox byHand = Widgets.checkBox(
                "Place the spheres by hand", spheres.value().map(pairs -> !pairs.isEmpty()), checked -> {
                    List<SpherePair> fitted = hydrostatics
                            .getValue()
                            .map(found -> Hydrostatics.fittedSpheres(found.dimensions(), buoyancy.get()))
                            .orElse(List.of(SpherePair.FORM.defaults()));
                    spheres.apply(checked ? "Place spheres by hand" : "Fit spheres", checked ? fitted : List.of());
                    ships.showPhysics(checked);
                });
        byHand.setId("spheres-by-hand");
        Tooltips.install(byHand, spheres.help());

        ListSelection<SpherePair> selection = new ListSelection<>(spheres);
        VBox editor = Widgets.column(
                "rows",
                Widgets.bar(
                        Widgets.button(
                                "add-spheres",
                                Feather.PLUS,
                                "Add a pair",
                                "Add a copy of the selected pair",
                                () -> selection.add("Add spheres", selection.get())),
                        Widgets.spacer(),
                        Widgets.button(
                                "remove-spheres",
                                Feather.TRASH_2,
                                "",
                                "Remove the selected pair",
                                () -> selection.remove("Remove spheres"))),
                new EntryList<>(selection, BuoyancySpheresPanel::title, "", selection::select),
                ParameterRows.of(selection));
        Widgets.showWhile(editor, byHand.selectedProperty());
        getChildren().addAll(byHand, editor);
    }

    private static String title(SpherePair pair) {
        double forward = pair.get(SpherePair.FORWARD);
        return String.format(
                Locale.ROOT,
                "%.1f m %s · radius %.1f m",
                Math.abs(forward),
                forward < 0 ? "aft" : "forward",
                pair.get(SpherePair.RADIUS));
    }
}
