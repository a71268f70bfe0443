package spindrift.simulation.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.SpherePair;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.trial.ShipLog;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.World;

class BuoyancyTest {
    private static Preset sailing(Hull hull, double force, double heading) {
        return TestPresets.withShips(force, TestPresets.ship(hull, 0, 0, heading));
    }

    private static Matrix4d placement(FixedStepWorld world) {
        return world.placement(world.fleet().ships().get(0));
    }

    private static Matrix4d placement(World world) {
        return world.placement(world.fleet().ships().get(0));
    }

    @ParameterizedTest
    @EnumSource
    void inACalmAShipDisplacesItsOwnMassAndLiesOnItsWaterline(Hull hull) {
        FixedStepWorld world = TestPresets.started(sailing(hull, 0, 90));
        assertThat(world.fleet().ships().get(0).displacedMass())
                .isCloseTo(1025 * HullDimensions.of(hull).volume(), withinPercentage(0.5));
        Vector3d bow = placement(world).transformPosition(new Vector3d(0, 0, -10));
        assertThat(bow.distance(10, 0, 0)).isLessThan(0.01);
    }

    /** The periods come from the textbook formulas and the spheres' geometry. */
    @ParameterizedTest
    @EnumSource
    void freeRollAndHeaveHaveTheirHydrostaticPeriods(Hull hull) {
        Hydrostatics hydrostatics = Hydrostatics.of(HullDimensions.of(hull), Buoyancy.FORM.defaults());
        double waterplane = 0;
        double secondMoment = 0;
        for (Hydrostatics.Sphere sphere : hydrostatics.spheres()) {
            waterplane += Math.PI * sphere.radius() * sphere.radius();
            secondMoment += Math.PI * Math.pow(sphere.radius() * sphere.centre().x(), 2);
        }
        double gm = secondMoment / (hydrostatics.mass() / 1025)
                - hydrostatics.centreOfMass().y();

        assertThat(freePeriod(
                        hull,
                        body -> body.velocity.y = 0.2,
                        motion -> motion.position().y()))
                .isCloseTo(
                        2 * Math.PI * Math.sqrt(hydrostatics.mass() / (1025 * 9.81 * waterplane)), withinPercentage(6));
        assertThat(freePeriod(hull, body -> body.angularVelocity.z = -0.1, ShipState::roll))
                .isCloseTo(2 * 0.4 * hydrostatics.dimensions().beam() / Math.sqrt(gm), withinPercentage(10));
    }

    /** Twice the time from a kick in a calm until the motion first comes back through 0. */
    private static double freePeriod(Hull hull, Consumer<RigidBody> kick, ToDoubleFunction<ShipState> measure) {
        FixedStepWorld world = TestPresets.started(sailing(hull, 0, 0));
        ShipBody shipBody = world.fleet().ships().get(0);
        double rest = measure.applyAsDouble(shipBody.state());
        kick.accept(shipBody.body);
        double before = 0;
        for (int step = 1; step < 600; step++) {
            world.advanceTo((step - 0.5) / 30);
            double now = measure.applyAsDouble(shipBody.state()) - rest;
            if (now < 0) {
                return 2 * (step - now / (now - before)) / 30;
            }
            before = now;
        }
        throw new AssertionError("It never came back");
    }

    @Test
    void aHeavierShipLiesDeeperAndStillDisplacesItsMass() {
        ShipBody laden = TestPresets.started(TestPresets.withShips(
                        0, Ship.FORM.defaults().update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.MASS, 1.4))))
                .fleet()
                .ships()
                .get(0);

        assertThat(laden.displacedMass())
                .isCloseTo(1.4 * 1025 * laden.dimensions().volume(), withinPercentage(1));
        assertThat(laden.state().position().y()).isLessThan(-0.5);
    }

    @Test
    void aFrigateIgnoresTheRipplesThatTheBoatRides() throws InterruptedException {
        Preset preset = TestPresets.withShips(
                2, TestPresets.anchored(Hull.FRIGATE, 0, 0, 330), TestPresets.anchored(Hull.BOAT, 200, 0, 330));
        List<ShipLog> logs = TestPresets.trial(preset, 20).ships();

        assertThat(logs.get(0).pitchMax()).isLessThan(0.5);
        assertThat(logs.get(1).pitchMax()).isGreaterThan(2);
    }

    @Test
    void theBrigAndTheFrigateLastTenMinutesOfAHurricaneAndATopHeavyShipDoesNot() throws InterruptedException {
        Ship topHeavy = TestPresets.ship(Hull.BRIG, 0, 3000, 90)
                .update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.CENTRE_OF_MASS, new Pair(0, 2)));
        List<ShipLog> logs = TestPresets.trial(
                        TestPresets.withShips(
                                12,
                                TestPresets.ship(Hull.BRIG, 0, 0, 90),
                                TestPresets.ship(Hull.FRIGATE, 0, 900, 90),
                                TestPresets.ship(Hull.BRIG, 0, -900, 330),
                                TestPresets.anchored(Hull.FRIGATE, 900, -2000, 60),
                                topHeavy),
                        600)
                .ships();

        assertThat(logs).map(ShipLog::capsized).containsExactly(false, false, false, false, true);
        assertThat(logs.subList(0, 4))
                .allSatisfy(log -> assertThat(log.rollMax()).isBetween(10.0, 60.0));
        assertThat(logs.get(2).slams()).as("slams in a head sea").isGreaterThan(10);
        assertThat(logs.get(2).secondsWithWaterOnDeck()).isPositive();
    }

    @Test
    void noSettingMakesAShipFlyOffOrTurnNaN() throws InterruptedException {
        SplittableRandom random = new SplittableRandom(4);
        Ship[] ships = new Ship[24];
        Arrays.setAll(ships, i -> {
            SpherePair pair = SpherePair.FORM
                    .defaults()
                    .with(SpherePair.RADIUS, Math.exp(random.nextDouble(-2.9, 4.6)))
                    .with(SpherePair.OUT, random.nextDouble(10));
            Buoyancy odd = Buoyancy.FORM
                    .defaults()
                    .with(Buoyancy.MASS, Math.exp(random.nextDouble(-1.6, 2.3)))
                    .with(Buoyancy.DAMPING, random.nextDouble(2))
                    .with(Buoyancy.CENTRE_OF_MASS, new Pair(random.nextDouble(-5, 5), random.nextDouble(-5, 5)))
                    .with(Buoyancy.SPHERES, i % 2 == 0 ? List.of(pair) : List.of());
            return TestPresets.ship(Hull.SLOOP, 0, 600 * i, 90)
                    .with(Ship.LENGTH, Math.exp(random.nextDouble(0, 6)))
                    .with(Ship.BUOYANCY, odd);
        });

        for (ShipLog log :
                TestPresets.trial(TestPresets.withShips(12, ships), 20).ships()) {
            assertThat(log.entries())
                    .allSatisfy(entry -> assertThat(
                                    entry.state().position().y() + entry.state().roll())
                            .isLessThan(400));
        }
    }

    @Test
    void aShipRidesTheDrawnSurface() {
        World world = new World(sailing(Hull.BRIG, 11, 90), Quality.NORMAL, 0);
        DoubleSummaryStatistics heave = new DoubleSummaryStatistics();
        for (int frame = 1; frame <= 120; frame++) {
            world.advance(world.preset(), frame * 0.25);
            Vector3d position = placement(world).getTranslation(new Vector3d());
            heave.accept(position.y);
            assertThat(position.y).isCloseTo(world.surface().waves().height(position.x, position.z), within(2.0));
        }
        assertThat(heave.getMax() - heave.getMin()).isGreaterThan(5);
    }

    @Test
    void aBeamSeaRollsMoreThanAHeadSea() {
        assertThat(meanSquareRoll(330 + 90)).isGreaterThan(2 * meanSquareRoll(330));
    }

    private static double meanSquareRoll(double heading) {
        FixedStepWorld world =
                TestPresets.started(TestPresets.withShips(6, TestPresets.anchored(Hull.BRIG, 0, 0, heading)));
        double sum = 0;
        for (int second = 1; second <= 60; second++) {
            world.advanceTo(second);
            sum += Math.pow(placement(world).m01(), 2);
        }
        return sum / 60;
    }

    @Test
    void motionIsTheSameAtAnyFrameRateAndQuality() {
        World slow = new World(TestPresets.at(9), Quality.DRAFT, 0);
        World quick = new World(TestPresets.at(9), Quality.HIGH, 0);
        IntStream.rangeClosed(1, 14).forEach(frame -> slow.advance(slow.preset(), frame / 7.0));
        IntStream.rangeClosed(1, 120).forEach(frame -> quick.advance(quick.preset(), frame / 60.0));
        assertThat(placement(slow)).isEqualTo(placement(quick));
    }

    @ParameterizedTest
    @EnumSource
    void aJumpFromCalmToHurricaneLeavesAShipAfloatAndUpright(Hull hull) {
        World world = new World(sailing(hull, 0, 90), Quality.DRAFT, 0);
        for (int frame = 1; frame <= 120; frame++) {
            world.advance(sailing(hull, 12, 90), frame * 0.25);
            Matrix4d ship = placement(world);
            assertThat(ship.m31()).isCloseTo(world.surface().waves().height(ship.m30(), ship.m32()), within(3.0));
            assertThat(ship.m11()).as("the cosine of the heel").isGreaterThan(0.2);
        }
    }

    @Test
    void anEditThatIsTakenBackLeavesTheShipWhereItWas() {
        World world = new World(TestPresets.at(7), Quality.DRAFT, 5);
        Matrix4d before = placement(world);
        world.edit(TestPresets.at(12));
        assertThat(placement(world).equals(before, 0.05)).isFalse();
        world.edit(TestPresets.at(7));
        assertThat(placement(world).equals(before, 1e-6)).isTrue();
    }
}
