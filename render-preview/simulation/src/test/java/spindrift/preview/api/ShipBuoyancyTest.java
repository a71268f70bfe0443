package spindrift.preview.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.presets.ship.SpherePair;
import spindrift.simulation.TestPresets;
import spindrift.simulation.world.FixedStepWorld;

class ShipBuoyancyTest {
    private static final double STEP = 1 / 60.0;
    private static final double GRAVITY = 9.81;
    private static final Vector3dc ZERO = new Vector3d();

    /** One pair of spheres of 2 m radius, 3 m either side of the centre line. */
    private static final Ship CATAMARAN = Ship.FORM
            .defaults()
            .update(
                    Ship.BUOYANCY,
                    buoyancy -> buoyancy.with(
                            Buoyancy.SPHERES,
                            List.of(SpherePair.FORM
                                    .defaults()
                                    .with(SpherePair.FORWARD, 0.0)
                                    .with(SpherePair.UP, 0.0)
                                    .with(SpherePair.OUT, 3.0)
                                    .with(SpherePair.RADIUS, 2.0))));

    private static ShipBuoyancy inACalm(Ship ship) {
        return Ocean.of(TestPresets.withKey(TestPresets.empty(0), SeaKey.HEIGHT, 0))
                .createBuoyancy(ship);
    }

    @ParameterizedTest
    @CsvSource({"-10, 1", "0, 0.5", "1, 0.15625", "10, 0"})
    void theLiftIsTheWeightOfTheDisplacedWater(double height, double submergedFraction) {
        ShipBuoyancy ship = inACalm(CATAMARAN);
        ship.update(new Vector3d(0, height, 0).add(ship.centreOfMass()), new Quaterniond(), ZERO, ZERO, STEP);
        double volume = 2 * 4 / 3.0 * Math.PI * Math.pow(2, 3);
        double weight = 1025 * GRAVITY * volume;
        assertThat(ship.force().distance(0, submergedFraction * weight, 0)).isLessThan(1e-3 * weight);
        assertThat(ship.torque().length()).isLessThan(1e-3 * weight);
    }

    @Test
    void aHeeledShipIsRightedAndAMovingOneIsSlowed() {
        ShipBuoyancy ship = inACalm(Ship.FORM.defaults());
        ship.update(ship.centreOfMass(), new Quaterniond().rotateZ(0.2), ZERO, ZERO, STEP);
        assertThat(ship.torque().z()).isNegative();
        ship.update(ship.centreOfMass(), new Quaterniond(), new Vector3d(0, 0, -4), ZERO, STEP);
        assertThat(ship.force().z()).isPositive();
        assertThatThrownBy(() -> ship.update(ZERO, new Quaterniond(), ZERO, ZERO, 0))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aGamesOwnIntegratorHeavesAShipAsTheEditorDoes() {
        Ship brig = TestPresets.anchored(Hull.BRIG, 0, 0, 0);
        Preset preset = TestPresets.withShips(7, brig);
        FixedStepWorld editor = TestPresets.started(preset);
        Ocean ocean = Ocean.of(preset);
        ShipBuoyancy ship = ocean.createBuoyancy(brig);
        Vector3d position = new Vector3d();
        Vector3d velocity = new Vector3d();
        double[] expected = new double[240];
        double[] heights = new double[expected.length];
        // The game follows the editor's course and attitude, which the wind and the anchor set too, and integrates the
        // heave.
        for (int step = 0; step < expected.length; step++) {
            double time = step * FixedStepWorld.STEP_SECONDS;
            editor.advanceTo(time);
            Matrix4d placement = editor.placement(editor.fleet().ships().get(0));
            Vector3d centre = placement.transformPosition(ship.centreOfMass(), new Vector3d());
            position.set(centre.x, step == 0 ? centre.y : position.y, centre.z);
            expected[step] = centre.y;
            heights[step] = position.y;
            ocean.setTime(time);
            ship.update(
                    position,
                    placement.getNormalizedRotation(new Quaterniond()),
                    velocity,
                    ZERO,
                    FixedStepWorld.STEP_SECONDS);
            velocity.y += (ship.force().y() / ship.mass() - GRAVITY) * FixedStepWorld.STEP_SECONDS;
            position.y += velocity.y * FixedStepWorld.STEP_SECONDS;
        }
        int settled = expected.length / 2;
        assertThat(Arrays.stream(expected).max().orElseThrow()
                        - Arrays.stream(expected).min().orElseThrow())
                .isGreaterThan(1);
        assertThat(Arrays.copyOfRange(heights, settled, heights.length))
                .containsExactly(Arrays.copyOfRange(expected, settled, heights.length), within(0.1));
    }

    @Test
    void aMissingModelIsAWarningAndTheBuiltInHullFloats() {
        Ocean ocean = Ocean.of(TestPresets.empty(3));
        Ship ship = Ship.FORM.defaults().update(Ship.MODEL, model -> model.with(ShipModel.FILE, "missing.glb"));
        assertThat(ocean.createBuoyancy(ship).mass())
                .isEqualTo(ocean.createBuoyancy(Ship.FORM.defaults()).mass());
        assertThat(ocean.warnings()).singleElement().asString().contains("missing.glb");
    }
}
