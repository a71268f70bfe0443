package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

class ControlsTest extends WindowTestBase {
    private static final String SPREAD = "#sea-spread .number-field";

    @Test
    void theDialRunsFromCalmToHurricane() {
        drag(centreOf("#force .thumb"), -500, 0);
        int[] calm = pixels();
        assertThat(read(() -> ((Label) node(".force-name")).getText())).isEqualTo("Calm");

        drag(centreOf("#force .thumb"), 800, 0);
        assertThat(preset().get(Preset.FORCE)).isEqualTo(12);
        assertThat(read(() -> ((Label) node(".force-figures")).getText())).isEqualTo("68 kn · 14.0 m");
        assertThat(changedFraction(calm, pixels())).isGreaterThan(0.8);
    }

    @Test
    void aFieldAcceptsACommaRejectsWordsAndResets() {
        type(SPREAD, "12,5");
        assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(12.5);
        for (String bad : List.of("wide", "900")) {
            type(SPREAD, bad);
            assertThat(read(() -> node(SPREAD + ":danger"))).isNotNull();
            robot.push(KeyCode.ESCAPE);
            assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(12.5);
        }
        click("#sea-spread-reset");
        assertThat(preset()).isEqualTo(Preset.defaults());
        assertThat(read(() -> node("#sea-spread-reset").isVisible())).isFalse();
    }

    @Test
    void aFieldScrubsPastItsSlider() {
        drag(centreOf("#sea-keys #choppiness .number-field"), 240, 0);
        assertThat(preset().seaState().get(SeaKey.CHOPPINESS)).isCloseTo(2.6, within(0.05));
    }

    @Test
    void shipsAreAddedAndRemoved() {
        int[] before = pixels();
        select("Ships");
        click("#add-ship");
        type("#inspector #position-x .number-field", "-50");
        assertThat(preset().get(Preset.SHIPS))
                .map(ship -> ship.get(Ship.POSITION).first())
                .containsExactly(0.0, -50.0);
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.002);
        click("#outliner-delete");
        select("Lead");
        click("#outliner-delete");
        assertThat(preset().get(Preset.SHIPS)).isEmpty();
    }

    @Test
    void theCameraOrbitsPansAndZoomsWithoutAnEdit() {
        int[] before = pixels();
        Camera start = CameraMode.ORBIT.camera();
        drag(centreOf("#viewport"), 80, 40);
        dragHolding(KeyCode.SHIFT, centreOf("#viewport"), 50, 0);
        robot.scroll(2, VerticalDirection.UP);

        Camera moved = read(window.view().camera()::get);
        assertThat(moved.bearing()).isGreaterThan(start.bearing());
        assertThat(moved.panX()).isNegative();
        assertThat(moved.distance()).isLessThan(start.distance());
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.5);
        assertThat(undoName()).isEmpty();
    }

    @Test
    void theSeaStepsPlaysAndRewinds() {
        int[] start = pixels();
        click("#step");
        assertThat(changedFraction(start, pixels())).isGreaterThan(0.02);
        assertThat(read(() -> ((Label) node(".clock")).getText())).isEqualTo("0:00.03");

        // The space bar plays even while the inspector has the focus.
        type(SPREAD, "25");
        robot.push(KeyCode.SPACE);
        await(() -> window.viewport().frame().getValue().orElseThrow().time() > 1);
        robot.push(KeyCode.SPACE);
        click("#rewind");
        assertThat(changedFraction(start, pixels())).isLessThan(0.001);
    }

    @Test
    void thePictureFollowsTheViewportWhenPanesAreHidden() {
        int small = pixels().length;
        robot.push(KeyCode.SHORTCUT, KeyCode.I).push(KeyCode.SHORTCUT, KeyCode.K);
        await(() -> window.viewport().getWidth() == stage.getScene().getWidth());
        assertThat(pixels().length).isGreaterThan(small * 3 / 2);
        robot.push(KeyCode.SHORTCUT, KeyCode.I).push(KeyCode.SHORTCUT, KeyCode.K);
        await(() -> window.viewport().getWidth() < stage.getScene().getWidth());
        assertThat(pixels().length).isCloseTo(small, withinPercentage(2));
    }

    @Test
    void noLabelIsCutShortOnASmallScreen() {
        robot.interact(() -> window.document()
                .apply(
                        "Open",
                        window.document()
                                .get()
                                .update(Preset.WIND, wind -> wind.with(Wind.ZONES, List.of(Zone.storm())))));
        List<String> cut = new ArrayList<>();
        for (Tool tool : Tool.values()) {
            open(tool);
            cut.addAll(read(this::cutLabels));
        }
        for (SceneKind kind : SceneKind.values()) {
            robot.interact(() -> window.scene().selectKind(kind));
            cut.addAll(read(this::cutLabels));
        }
        assertThat(cut).isEmpty();
    }

    private List<String> cutLabels() {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
        return stage.getScene().getRoot().lookupAll(".text").stream()
                .filter(node -> node instanceof Text text
                        && node.getParent() instanceof Labeled
                        && String.valueOf(text.getText()).endsWith("..."))
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .map(node -> ((Labeled) node.getParent()).getText())
                .toList();
    }

    @Test
    void noShortcutIsTypedWithAltGrOrUsedTwice() {
        List<KeyCombination> shortcuts = read(() -> menuItems()
                .map(MenuItem::getAccelerator)
                .filter(Objects::nonNull)
                .toList());

        assertThat(shortcuts)
                .hasSizeGreaterThan(40)
                .doesNotHaveDuplicates()
                .noneMatch(keys -> keys.getShortcut() == KeyCombination.ModifierValue.DOWN
                        && keys.getAlt() == KeyCombination.ModifierValue.DOWN);
    }
}
