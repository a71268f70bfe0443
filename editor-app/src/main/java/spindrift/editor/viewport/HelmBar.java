package spindrift.editor.viewport;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.presets.Beaufort;
import spindrift.presets.ship.Sails;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.ship.HelmInput;
import spindrift.simulation.ship.ShipState;

/** Shows the ship's heading and speed, and a button for each key, while the user is steering. */
final class HelmBar extends VBox {
    HelmBar(ObjectProperty<HelmInput> helm, ObservableValue<Optional<FrameInfo>> frame) {
        setId("helm");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        visibleProperty().bind(helm.map(HelmInput::isActive));
        Label reading = Widgets.label("", "reading");
        reading.textProperty()
                .bind(frame.map(shown -> shown.flatMap(
                                seen -> seen.picker().ship(helm.get().ship()))
                        .map(ship -> reading(ship.state()))
                        .orElse("")));
        getChildren()
                .addAll(
                        Widgets.bar(
                                reading,
                                Widgets.chooser(
                                        List.of(Sails.values()),
                                        helm.map(HelmInput::sails),
                                        sails -> helm.set(helm.get().withSails(sails))),
                                Widgets.button(
                                        "fire-port",
                                        Feather.CHEVRONS_LEFT,
                                        "Fire",
                                        "Fire to port (Q)",
                                        () -> helm.set(helm.get().aimedTo(-1).fired())),
                                Widgets.button(
                                        "fire-starboard",
                                        Feather.CHEVRONS_RIGHT,
                                        "Fire",
                                        "Fire to starboard (E)",
                                        () -> helm.set(helm.get().aimedTo(1).fired())),
                                Widgets.button(
                                        "jettison",
                                        Feather.PACKAGE,
                                        "Barrels",
                                        "Throw barrels and planks overboard (B)",
                                        () -> helm.set(helm.get().jettisoned()))),
                        Widgets.label(HelmKeys.HELP, "hint"));
    }

    private static String reading(ShipState state) {
        String status = state.capsized() ? " · capsized" : state.aground() ? " · aground" : "";
        return String.format(
                Locale.ROOT,
                "%03d° · %.1f kn%s",
                Math.round(state.heading()) % 360,
                Math.abs(Beaufort.KNOTS_PER_METRE_PER_SECOND * state.speed()),
                status);
    }
}
