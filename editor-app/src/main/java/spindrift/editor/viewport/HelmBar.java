package spindrift.editor.viewport;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Parts;
import spindrift.presets.Beaufort;
import spindrift.presets.ship.Sails;
import spindrift.preview.live.Frame;
import spindrift.preview.ship.Helm;
import spindrift.preview.ship.Motion;

/** Lies over the picture while the helm is taken: the ship's heading and speed, and a button for each key. */
final class HelmBar extends VBox {
    HelmBar(ObjectProperty<Helm> helm, ObservableValue<Optional<Frame>> frame) {
        setId("helm");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        visibleProperty().bind(helm.map(Helm::isTaken));
        Label reading = Parts.label("", "reading");
        reading.textProperty()
                .bind(frame.map(shown -> shown.flatMap(
                                seen -> seen.sight().ship(helm.get().ship()))
                        .map(ship -> reading(ship.motion()))
                        .orElse("")));
        getChildren()
                .addAll(
                        Parts.bar(
                                reading,
                                Parts.chooser(
                                        List.of(Sails.values()),
                                        helm.map(Helm::sails),
                                        sails -> helm.set(helm.get().carrying(sails))),
                                Parts.button(
                                        "fire-port",
                                        Feather.CHEVRONS_LEFT,
                                        "Fire",
                                        "Fire to port (Q)",
                                        () -> helm.set(helm.get().aimingTo(-1).fired())),
                                Parts.button(
                                        "fire-starboard",
                                        Feather.CHEVRONS_RIGHT,
                                        "Fire",
                                        "Fire to starboard (E)",
                                        () -> helm.set(helm.get().aimingTo(1).fired())),
                                Parts.button(
                                        "jettison",
                                        Feather.PACKAGE,
                                        "Barrels",
                                        "Throw barrels and planks overboard (B)",
                                        () -> helm.set(helm.get().jettisoned()))),
                        Parts.label(HelmKeys.HELP, "hint"));
    }

    private static String reading(Motion motion) {
        String trouble = motion.capsized() ? " · capsized" : motion.aground() ? " · aground" : "";
        return String.format(
                Locale.ROOT,
                "%03d° · %.1f kn%s",
                Math.round(motion.heading()) % 360,
                Math.abs(Beaufort.KNOTS * motion.speed()),
                trouble);
    }
}
