package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;

class KeyframesTest extends WindowTestBase {
    private static final String KEYS = "#sea-keys .key-handle";

    private List<SeaKey> keys() {
        return preset().get(Preset.SEA).get(Sea.KEYS.keys());
    }

    @Test
    void draggingAKeyChangesThePresetAndThePictureBeforeRelease() {
        int[] before = pixels();
        beginDrag(centreOf(KEYS, 2), 0, -18);
        assertThat(keys().get(2).get(SeaKey.HEIGHT)).isBetween(6.0, 10.0);
        assertThat(keys().get(2).get(SeaKey.FORCE)).isEqualTo(7);
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.2);

        robot.release(MouseButton.PRIMARY);
        assertThat(undoName()).isEqualTo("Move key");
        undo();
        assertThat(preset()).isEqualTo(Preset.defaults());
        assertThat(changedFraction(before, pixels())).isLessThan(0.001);
    }

    @Test
    void theSelectedKeysSliderChangesThePresetAndThePicture() {
        int[] before = pixels();
        drag(centreOf("#sea-keys #surfaceScale .thumb"), -25, 0);
        assertThat(keys().get(2).get(SeaKey.SURFACE_SCALE)).isBetween(15.0, 60.0);
        assertThat(undoName()).isEqualTo("Change surface scale");
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.2);
    }

    @Test
    void shiftIsATenthCtrlSnapsAndEscapeCancels() {
        Point2D key = centreOf(KEYS, 1);
        beginDrag(key, 90, 0);
        double moved = keys().get(1).get(SeaKey.FORCE) - 3;
        robot.push(KeyCode.ESCAPE).moveBy(10, 10).release(MouseButton.PRIMARY);
        assertThat(preset()).isEqualTo(Preset.defaults());
        assertThat(undoName()).isEmpty();

        dragHolding(KeyCode.SHIFT, key, 90, 0);
        assertThat(keys().get(1).get(SeaKey.FORCE) - 3).isCloseTo(moved / 10, withinPercentage(10));
        undo();
        dragHolding(KeyCode.SHORTCUT, key, 90, 0);
        assertThat(keys().get(1).get(SeaKey.FORCE)).isEqualTo(3 + Math.rint(2 * moved) / 2);
    }

    @Test
    void addingAKeyAndDraggingItIsOneStep() {
        Point2D point = centreOf(KEYS, 1).midpoint(centreOf(KEYS, 2)).add(0, 30);
        robot.doubleClickOn(point);
        SeaKey added = keys().get(2);
        assertThat(added.get(SeaKey.FORCE)).isCloseTo(5, within(0.05));
        assertThat(added).isEqualTo(Sea.KEYS.newKey(Sea.FORM.defaults(), added.get(SeaKey.FORCE)));
        assertThat(undoName()).isEqualTo("Add key");
        undo();
        assertThat(preset()).isEqualTo(Preset.defaults());
    }

    @Test
    void keysAreDuplicatedNudgedAndRemoved() {
        dragHolding(KeyCode.ALT, centreOf(KEYS, 2), 100, 0);
        assertThat(keys()).map(key -> key.get(SeaKey.HEIGHT)).containsExactly(0.0, 0.6, 4.0, 4.0, 14.0);
        robot.push(KeyCode.UP).push(KeyCode.UP);
        assertThat(keys().get(3).get(SeaKey.HEIGHT)).isEqualTo(4.2);
        robot.push(KeyCode.DELETE);
        assertThat(preset()).isEqualTo(Preset.defaults());

        drag(centreOf(KEYS, 1), 0, -260);
        assertThat(keys()).map(key -> key.get(SeaKey.FORCE)).containsExactly(0.0, 7.0, 12.0);
        assertThat(undoName()).isEqualTo("Remove key");
    }

    @Test
    void addAKeyHereAddsItAtTheDial() {
        type("#force .number-field", "2");
        click("#sea-keys #add-key");
        assertThat(keys()).map(key -> key.get(SeaKey.FORCE)).containsExactly(0.0, 2.0, 3.0, 7.0, 12.0);
        assertThat(read(() -> node("#sea-keys #add-key").isDisabled())).isTrue();
    }

    @Test
    void theWheelZoomsAndFZoomsToFit() {
        Point2D framed = centreOf(KEYS, 2);
        robot.clickOn(centreOf(KEYS, 1)).scroll(3, VerticalDirection.UP);
        assertThat(centreOf(KEYS, 2).getX()).isGreaterThan(framed.getX() + 20);
        robot.push(KeyCode.F);
        assertThat(centreOf(KEYS, 2)).isEqualTo(framed);
    }
}
