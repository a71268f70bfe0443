package spindrift.editor.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Selection;
import spindrift.editor.viewport.ShipActions;
import spindrift.presets.ship.SpherePair;
import spindrift.preview.ship.Loading;

/** A ship's buoyancy spheres: fitted to its hull, or placed by hand. */
final class SpheresPanel extends VBox {
    SpheresPanel(Field<List<SpherePair>> spheres, ObservableValue<Optional<Loading>> loading, ShipActions ships) {
        getStyleClass().add("rows");
        CheckBox byHand =
                Parts.checkBox("Place the spheres by hand", spheres.value().map(pairs -> !pairs.isEmpty()), wanted -> {
                    List<SpherePair> fitted = loading.getValue()
                            .map(found -> Loading.fittedSpheres(found.design()))
                            .orElse(List.of(SpherePair.FORM.defaults()));
                    spheres.apply(wanted ? "Place spheres by hand" : "Fit spheres", wanted ? fitted : List.of());
                    ships.showPhysics(wanted);
                });
        byHand.setId("spheres-by-hand");
        byHand.setTooltip(Parts.tooltip(spheres.help()));

        Selection<SpherePair> selection = new Selection<>(spheres);
        VBox editor = Parts.column(
                "rows",
                Parts.bar(
                        Parts.button(
                                "add-spheres",
                                Feather.PLUS,
                                "Add a pair",
                                "Add a copy of the selected pair",
                                () -> selection.add("Add spheres", selection.get())),
                        Parts.spring(),
                        Parts.button(
                                "remove-spheres",
                                Feather.TRASH_2,
                                "",
                                "Remove the selected pair",
                                () -> selection.remove("Remove spheres"))),
                new EntryList<>(selection, SpheresPanel::title, "", selection::select),
                Rows.of(selection));
        Parts.showWhile(editor, byHand.selectedProperty());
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
