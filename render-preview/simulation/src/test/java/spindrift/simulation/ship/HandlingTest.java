package spindrift.simulation.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Handling;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Wind;
import spindrift.simulation.TestPresets;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.world.FixedStepWorld;

class HandlingTest {
    private static final Ship BRIG = Ship.FORM.defaults();
    private static final HullDimensions HULL = HullDimensions.of(Hull.BRIG);
    private static final double WIND = 12;

    private static Ship with(Parameter<Handling, Double> parameter, double value) {
        return BRIG.update(Ship.HANDLING, handling -> handling.with(parameter, value));
    }

    private static Ship displacing(double tonnes) {
        return BRIG.update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.DISPLACEMENT, tonnes));
    }

    private static double speed(Ship ship) {
        return SailingPerformance.of(ship, HULL, WIND).topSpeed();
    }

    private static double circle(Ship ship) {
        return SailingPerformance.of(ship, HULL, WIND).turningCircle().orElseThrow();
    }

    private static FixedStepWorld onFlatWater(Ship ship, double windFrom) {
        Preset preset = TestPresets.withKey(TestPresets.withShips(6, ship), SeaKey.HEIGHT, 0);
        return TestPresets.started(preset.update(
                Preset.WIND,
                wind -> wind.with(Wind.PATCHES, 0.0).with(Wind.WANDER, 0.0).with(Wind.DIRECTION, windFrom)));
    }

    @Test
    void aHeavyShipFloatsAsHighButIsSlowerInEveryWay() {
        Hydrostatics heavy = Hydrostatics.of(HULL, displacing(900).get(Ship.BUOYANCY));

        assertThat(heavy.mass()).isCloseTo(900_000, within(1.0));
        assertThat(heavy.sinkage()).isCloseTo(0, within(0.01));
        assertThat(heavy.rollPeriod())
                .isGreaterThan(
                        1.1 * Hydrostatics.of(HULL, BRIG.get(Ship.BUOYANCY)).rollPeriod());
        assertThat(speed(displacing(900))).isLessThan(0.9 * speed(BRIG));
        assertThat(circle(displacing(900))).isGreaterThan(circle(BRIG));
    }

    @Test
    void eachSettingActsTheWayThatItsNameSays() {
        assertThat(speed(with(Handling.SAIL_POWER, 2))).isGreaterThan(1.1 * speed(BRIG));
        assertThat(speed(with(Handling.FORWARD_DRAG, 2))).isLessThan(0.9 * speed(BRIG));
        assertThat(circle(with(Handling.RUDDER, 0.3))).isGreaterThan(1.3 * circle(BRIG));
        assertThat(circle(with(Handling.TURN_RATE, 30))).isLessThan(0.7 * circle(BRIG));
        assertThat(speed(BRIG.with(Ship.SAILS, Sails.REEFED))).isLessThan(0.9 * speed(BRIG));
        assertThat(circle(BRIG.with(Ship.SAILS, Sails.REEFED))).isLessThan(0.7 * circle(BRIG));
    }

    @Test
    void withLessSideDragAShipMakesMoreLeeway() {
        List<Double> leeway = Stream.of(BRIG, with(Handling.SIDE_DRAG, 0.3))
                .map(ship -> {
                    FixedStepWorld world = onFlatWater(ship, 0);
                    world.advanceTo(20);
                    return world.fleet().ships().get(0).state().position().z();
                })
                .toList();

        assertThat(leeway.get(1)).isGreaterThan(2 * leeway.get(0)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {45, 180})
    void aShipSailsAtTheSpeedOfItsPolar(int degreesOffTheBow) {
        Ship ship = with(Handling.FORWARD_DRAG, 2);
        FixedStepWorld world = onFlatWater(ship, 90 + degreesOffTheBow);
        double polar = SailingPerformance.of(
                        ship, HULL, world.wind().meanVelocity().length())
                .polar()
                .get(degreesOffTheBow / SailingPerformance.POLAR_STEP_DEGREES);
        world.advanceTo(30);

        assertThat(world.fleet().ships().get(0).state().speed()).isCloseTo(polar, withinPercentage(15));
    }

    @ParameterizedTest
    @CsvSource({"-100, -100", "0, -100", "12, 0"})
    void aShipThatGoesUnderIsNotCalledUpright(double ahead, double up) throws InterruptedException {
        Ship ship = BRIG.update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.CENTRE_OF_MASS, new Pair(ahead, up)));

        assertThat(TestPresets.trial(TestPresets.withShips(7, ship), 5)
                        .ships()
                        .get(0)
                        .outcome())
                .isIn("sank", "capsized");
    }
}
