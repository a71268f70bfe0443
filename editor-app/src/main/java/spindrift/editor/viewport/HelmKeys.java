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
import spindrift.preview.ship.Helm;

/** The keyboard at the helm. */
final class HelmKeys {
    static final String HELP = "A D steer · W S set sail · hold Q or E to aim, W S for range · B barrels · Esc leaves";

    private static final double RANGE_STEP = 1.15;
    private static final Map<KeyCode, Integer> RUDDER =
            Map.of(KeyCode.A, -1, KeyCode.LEFT, -1, KeyCode.D, 1, KeyCode.RIGHT, 1);
    private static final Map<KeyCode, Integer> MORE =
            Map.of(KeyCode.S, -1, KeyCode.DOWN, -1, KeyCode.W, 1, KeyCode.UP, 1);
    private static final Map<KeyCode, Integer> GUNS = Map.of(KeyCode.Q, -1, KeyCode.E, 1);

    private final ObjectProperty<Helm> helm;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

    private HelmKeys(ObjectProperty<Helm> helm) {
        this.helm = helm;
    }

    static void install(Node area, ObjectProperty<Helm> helm) {
        HelmKeys keys = new HelmKeys(helm);
        area.addEventFilter(KeyEvent.KEY_PRESSED, keys::press);
        area.addEventFilter(KeyEvent.KEY_RELEASED, event -> keys.release(event.getCode()));
        // A key that is let go in another window is never heard of.
        area.focusedProperty().subscribe(() -> List.copyOf(keys.held).forEach(keys::release));
        helm.map(Helm::isTaken).subscribe((was, taken) -> area.requestFocus());
    }

    private void press(KeyEvent event) {
        if (!helm.get().isTaken() || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        KeyCode key = event.getCode();
        boolean repeat = !held.add(key);
        Helm hand = helm.get().steering(rudder());
        if (MORE.containsKey(key) && hand.aiming()) {
            hand = hand.rangedBy(Math.pow(RANGE_STEP, MORE.get(key)));
        } else if (!repeat) {
            hand = once(key, hand);
        }
        helm.set(hand);
        if (key.isArrowKey()) {
            event.consume();
        }
    }

    private static Helm once(KeyCode key, Helm hand) {
        if (MORE.containsKey(key)) {
            List<Sails> settings = List.of(Sails.values());
            return hand.carrying(settings.get(
                    Math.max(0, Math.min(settings.size() - 1, settings.indexOf(hand.sails()) + MORE.get(key)))));
        }
        if (GUNS.containsKey(key)) {
            return hand.aimingTo(GUNS.get(key));
        }
        return switch (key) {
            case B -> hand.jettisoned();
            case ESCAPE -> hand.left();
            default -> hand;
        };
    }

    private void release(KeyCode key) {
        if (held.remove(key) && helm.get().isTaken()) {
            Helm hand = helm.get().steering(rudder());
            helm.set(hand.aiming() && GUNS.getOrDefault(key, 0) == hand.side() ? hand.fired() : hand);
        }
    }

    private double rudder() {
        return Math.signum(
                held.stream().mapToInt(key -> RUDDER.getOrDefault(key, 0)).sum());
    }
}
