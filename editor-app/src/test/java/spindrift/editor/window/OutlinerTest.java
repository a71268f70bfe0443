package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneNames;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.ScenePicker;

class OutlinerTest extends WindowTestBase {
    private List<String> shipNames() {
        return SceneNames.of(preset(), SceneKind.SHIP);
    }

    private String openTool() {
        return read(() ->
                ((TabPane) node("#tools")).getSelectionModel().getSelectedItem().getText());
    }

    @Test
    void shipsAreRenamedDuplicatedEditedTogetherAndDeleted() {
        select("Lead");
        assertThat(openTool()).isEqualTo("Sea trial");
        robot.push(KeyCode.F2).write("Tern", 0).push(KeyCode.ENTER);
        robot.push(KeyCode.SHIFT, KeyCode.D);
        assertThat(shipNames()).containsExactly("Tern", "Tern 2");

        Point2D first = outlinerRow("Tern");
        robot.press(KeyCode.SHORTCUT);
        click(first);
        robot.release(KeyCode.SHORTCUT);
        type("#inspector #heading .number-field", "200");
        assertThat(preset().get(Preset.SHIPS))
                .allMatch(ship -> ship.get(Ship.HEADING) == 200)
                .map(ship -> ship.get(Ship.POSITION))
                .doesNotHaveDuplicates();

        click("#outliner-delete");
        assertThat(shipNames()).isEmpty();
        undo();
        assertThat(shipNames()).containsExactly("Tern", "Tern 2");
    }

    @Test
    void aClickInTheViewportSelectsAndHidingIsNoEdit() {
        int[] withShip = pixels();
        click(centreOf("#viewport").add(0, -20));
        assertThat(read(() -> ((Label) node("#inspected")).getText())).isEqualTo("Lead");

        menu("Hide or Show");
        assertThat(changedFraction(withShip, pixels())).isGreaterThan(0.02);
        assertThat(undoName()).isEmpty();

        menu("Show All");
        select("Sky");
        assertThat(changedFraction(withShip, pixels())).isLessThan(0.002);
        assertThat(openTool()).isEqualTo("Weather");
    }

    @Test
    void anEmitterOnAShipIsDraggedByItsPin() {
        robot.interact(() -> window.view().camera().set(new Camera(CameraMode.DOWN, 0, -90, 70, 0, 0)));
        click("#sound-workspace");
        pixels();
        Point2D pin = read(() -> {
            ScenePicker picker =
                    window.viewport().frame().getValue().orElseThrow().picker();
            Vector2d point =
                    picker.toScreen(picker.ships().get(0).placement().transformPosition(new Vector3d(0, 5, -10)));
            Bounds picture = onScreen(node("#picture"));
            return new Point2D(
                    picture.getCenterX() + point.x * picture.getWidth() / 2,
                    picture.getCenterY() - point.y * picture.getHeight() / 2);
        });

        drag(pin, 30, 0);

        assertThat(read(() -> ((Label) node("#inspected")).getText())).isEqualTo("Bell");
        // The ship heads east, so a drag to the right is towards its bow.
        assertThat(preset().get(Preset.WIND)
                        .get(Wind.EMITTERS)
                        .get(3)
                        .get(Emitter.POSITION)
                        .second())
                .isBetween(-18.0, -11.0);
    }

    @Test
    void thePaletteRunsACommandAndTheHistoryGoesBack() {
        click("#sea-seed-dice");
        double rolled = preset().get(Preset.SEA).get(Sea.SEED);
        robot.push(KeyCode.SHORTCUT, KeyCode.P).write("add swell", 0).push(KeyCode.ENTER);
        assertThat(undoName()).isEqualTo("Add swell");
        assertThat(read(() -> node("#palette").isVisible())).isFalse();

        open(Tool.HISTORY);
        robot.clickOn("As it was opened");
        assertThat(preset()).isEqualTo(Preset.defaults());
        robot.clickOn("Roll seed");
        assertThat(preset().get(Preset.SEA).get(Sea.SEED)).isEqualTo(rolled).isNotEqualTo(1);
        assertThat(preset().get(Preset.SEA).get(Sea.SWELLS)).isEmpty();
    }

    @Test
    void aFirstStartOffersTheLibraryAndAnExportOpensOnce() {
        robot.interact(window::offerLibraryAtFirstStart);
        await(() -> node("#gallery").lookupAll(".card").size() > 10);
        click(centreOf("#gallery .card", 0));
        await(() -> !window.document().get().equals(Preset.defaults()));

        menu("Baked Textures");
        menu("Baked Textures");

        assertThat(read(() -> Window.getWindows().stream()
                        .filter(Stage.class::isInstance)
                        .count()))
                .isEqualTo(2);
    }
}
