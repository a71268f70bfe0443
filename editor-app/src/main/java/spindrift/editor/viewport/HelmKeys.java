package spindrift.editor.viewport;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import spindrift.presets.ship.Sails;
import spindrift.simulation.ship.HelmInput;

/** The keyboard controls for steering a ship. */
final class HelmKeys {
    static final String HELP = "A D steer · W S set sail · hold Q or E to aim, W S for range · B barrels · Esc leaves";

    private static final double RANGE_STEP = 1.15;
    private static final Map<KeyCode, Integer> RUDDER =
            Map.of(KeyCode.A, -1, KeyCode.LEFT, -1, KeyCode.D, 1, KeyCode.RIGHT, 1);
    private static final Map<KeyCode, Integer> UP_DOWN =
            Map.of(KeyCode.S, -1, KeyCode.DOWN, -1, KeyCode.W, 1, KeyCode.UP, 1);
    private static final Map<KeyCode, Integer> GUN_SIDES = Map.of(KeyCode.Q, -1, KeyCode.E, 1);

    private final ObjectProperty<HelmInput> helm;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

    private HelmKeys(ObjectProperty<HelmInput> helm) {
        this.helm = helm;
    }

    static void install(Node area, ObjectProperty<HelmInput> helm) {
        HelmKeys keys = new HelmKeys(helm);
        area.addEventFilter(KeyEvent.KEY_PRESSED, keys::press);
        area.addEventFilter(KeyEvent.KEY_RELEASED, event -> keys.release(event.getCode()));
        // No event arrives for a key that is released in another window.
        area.focusedProperty().subscribe(() -> List.copyOf(keys.held).forEach(keys::release));
        helm.map(HelmInput::isActive).subscribe((was, active) -> area.requestFocus());
    }

    private void press(KeyEvent event) {
        if (!helm.get().isActive() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        KeyCode key = event.getCode();
        boolean repeat = !held.add(key);
        HelmInput input = helm.get().withRudder(rudder());
        if (UP_DOWN.containsKey(key) && input.aiming()) {
            input = input.withRangeScaled(Math.pow(RANGE_STEP, UP_DOWN.get(key)));
        } else if (!repeat) {
            input = applyFirstPress(key, input);
        }
        helm.set(input);
        if (key.isArrowKey()) {
            event.consume();
        }
    }

    private static HelmInput applyFirstPress(KeyCode key, HelmInput input) {
        if (UP_DOWN.containsKey(key)) {
            List<Sails> settings = List.of(Sails.values());
            return input.withSails(settings.get(
                    Math.max(0, Math.min(settings.size() - 1, settings.indexOf(input.sails()) + UP_DOWN.get(key)))));
        }
        if (GUN_SIDES.containsKey(key)) {
            return input.aimedTo(GUN_SIDES.get(key));
        }
        return switch (key) {
            case B -> input.jettisoned();
            case ESCAPE -> input.released();
            default -> input;
        };
    }

    private void release(KeyCode key) {
        if (held.remove(key) && helm.get().isActive()) {
            HelmInput input = helm.get().withRudder(rudder());
            helm.set(input.aiming() && GUN_SIDES.getOrDefault(key, 0) == input.side() ? input.fired() : input);
        }
    }

    private double rudder() {
        return Math.signum(
                held.stream().mapToInt(key -> RUDDER.getOrDefault(key, 0)).sum());
    }
}
