package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.chart.XYChart;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.renderer.camera.ScenePicker;
import spindrift.simulation.ship.HelmInput;

class ShipsTest extends WindowTestBase {
    private List<Ship> ships() {
        return preset().get(Preset.SHIPS);
    }

    private ScenePicker picker() {
        pixels();
        return read(() -> window.viewport().frame().getValue().orElseThrow().picker());
    }

    /** Returns the screen position of a point on the first ship. */
    private Point2D onScreen(double starboard, double up, double aft) {
        ScenePicker picker = picker();
        Vector2d point =
                picker.toScreen(picker.ships().get(0).placement().transformPosition(new Vector3d(starboard, up, aft)));
        Bounds picture = read(() -> onScreen(node("#picture")));
        return new Point2D(
                Math.round(picture.getCenterX() + point.x * picture.getWidth() / 2),
                Math.round(picture.getCenterY() - point.y * picture.getHeight() / 2));
    }

    @Test
    void aShipIsSelectedDraggedTurnedAddedAndRemovedInTheViewport() {
        type("#force .number-field", "0");
        robot.clickOn(onScreen(0, 2, 0));
        Point2D target = onScreen(0, 2, 0).add(-150, 20);
        drag(onScreen(0, 2, 0), -150, 20);
        assertThat(undoName()).isEqualTo("Move ship");
        assertThat(onScreen(0, 2, 0).distance(target))
                .as("it follows the pointer")
                .isLessThan(25);

        Point2D ring = onScreen(24, 0, 0);
        Point2D ahead = onScreen(17, 0, -17);
        drag(ring, ahead.getX() - ring.getX(), ahead.getY() - ring.getY());
        assertThat(undoName()).isEqualTo("Turn ship");
        assertThat(ships().get(0).get(Ship.HEADING)).isCloseTo(45, within(4.0));

        robot.doubleClickOn(centreOf("#viewport").add(300, 80));
        assertThat(ships()).hasSize(2);
        robot.push(KeyCode.DELETE);
        assertThat(ships()).map(ship -> ship.get(Ship.NAME)).containsExactly("Lead");
    }

    @Test
    void theKeyboardSailsTheShipAndEditsNothing() {
        pixels();
        click("#take-helm");
        robot.push(KeyCode.S).press(KeyCode.D);
        await(() -> window.viewport()
                        .frame()
                        .getValue()
                        .orElseThrow()
                        .picker()
                        .ships()
                        .get(0)
                        .state()
                        .heading()
                > 110);
        robot.release(KeyCode.D).press(KeyCode.Q);
        assertThat(read(window.view().helm()::get).aiming()).isTrue();
        robot.release(KeyCode.Q).push(KeyCode.ESCAPE);

        HelmInput helm = read(window.view().helm()::get);
        assertThat(List.of(helm.isActive(), helm.sails(), helm.broadsides())).containsExactly(false, Sails.REEFED, 1);
        assertThat(undoName()).isEmpty();
    }

    @Test
    void aTrialFillsTheTableAndThePlot() {
        pixels();
        open(Tool.SEA_TRIAL);
        click("#run-trial");

        await(() -> ((TableView<?>) node("#trial .table-view")).getItems().size() == 1);
        assertThat(read(() -> ((XYChart<?, ?>) node(".trial-chart"))
                        .getData()
                        .get(0)
                        .getData()
                        .size()))
                .isGreaterThan(500);
    }

    @Test
    void spheresPlacedByHandStartAsTheFittedOnesAndShow() {
        int[] before = pixels();
        select("Lead");
        robot.interact(() -> ((CheckBox) node("#spheres-by-hand")).fire());

        assertThat(ships().get(0).get(Ship.BUOYANCY).get(Buoyancy.SPHERES)).hasSize(4);
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.003);
    }

    @Test
    void aCapsizedShipIsRightedFromTheViewport() {
        robot.interact(() -> {
            Ship topHeavy = Ship.FORM
                    .defaults()
                    .update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.CENTRE_OF_MASS, new Pair(0, 4)));
            window.document().apply("Load", window.document().get().with(Preset.SHIPS, List.of(topHeavy)));
            window.view().seek(20);
        });
        await(() -> node("#right-ships").isVisible());

        click("#right-ships");

        await(() -> !node("#right-ships").isVisible());
    }
}
