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

/** The keyboard at the helm. */
final class HelmKeys {
    static final String HELP = "A D steer · W S set sail · hold Q or E to aim, W S for range · B barrels · Esc leaves";

    private static final double RANGE_STEP = 1.15;
    private static final Map<KeyCode, Integer> RUDDER =
            Map.of(KeyCode.A, -1, KeyCode.LEFT, -1, KeyCode.D, 1, KeyCode.RIGHT, 1);
    private static final Map<KeyCode, Integer> MORE =
            Map.of(KeyCode.S, -1, KeyCode.DOWN, -1, KeyCode.W, 1, KeyCode.UP, 1);
    private static final Map<KeyCode, Integer> GUNS = Map.of(KeyCode.Q, -1, KeyCode.E, 1);

    private final ObjectProperty<HelmInput> helm;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

    private HelmKeys(ObjectProperty<HelmInput> helm) {
        this.helm = helm;
    }

    static void install(Node area, ObjectProperty<HelmInput> helm) {
        HelmKeys keys = new HelmKeys(helm);
        area.addEventFilter(KeyEvent.KEY_PRESSED, keys::press);
        area.addEventFilter(KeyEvent.KEY_RELEASED, event -> keys.release(event.getCode()));
        // A key that is let go in another window is never heard of.
        area.focusedProperty().subscribe(() -> List.copyOf(keys.held).forEach(keys::release));
        helm.map(HelmInput::isActive).subscribe((was, taken) -> area.requestFocus());
    }

    private void press(KeyEvent event) {
        if (!helm.get().isActive() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        KeyCode key = event.getCode();
        boolean repeat = !held.add(key);
        HelmInput hand = helm.get().withRudder(rudder());
        if (MORE.containsKey(key) && hand.aiming()) {
            hand = hand.withRangeScaled(Math.pow(RANGE_STEP, MORE.get(key)));
        } else if (!repeat) {
            hand = once(key, hand);
        }
        helm.set(hand);
        if (key.isArrowKey()) {
            event.consume();
        }
    }

    private static HelmInput once(KeyCode key, HelmInput hand) {
        if (MORE.containsKey(key)) {
            List<Sails> settings = List.of(Sails.values());
            return hand.withSails(settings.get(
                    Math.max(0, Math.min(settings.size() - 1, settings.indexOf(hand.sails()) + MORE.get(key)))));
        }
        if (GUNS.containsKey(key)) {
            return hand.aimedTo(GUNS.get(key));
        }
        return switch (key) {
            case B -> hand.jettisoned();
            case ESCAPE -> hand.released();
            default -> hand;
        };
    }

    private void release(KeyCode key) {
        if (held.remove(key) && helm.get().isActive()) {
            HelmInput hand = helm.get().withRudder(rudder());
            helm.set(hand.aiming() && GUNS.getOrDefault(key, 0) == hand.side() ? hand.fired() : hand);
        }
    }

    private double rudder() {
        return Math.signum(
                held.stream().mapToInt(key -> RUDDER.getOrDefault(key, 0)).sum());
    }
}
