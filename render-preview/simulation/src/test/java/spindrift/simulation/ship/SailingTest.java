package spindrift.simulation.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.Wake;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.preview.Quality;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;
import spindrift.simulation.TestSounds;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticlesSnapshot;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.trial.ShipLog;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.World;

class SailingTest {
    private static final HelmInput TAKEN = HelmInput.NONE.controlling(0, Sails.FULL);

    /** A fresh breeze from 330° over flat water. */
    private static Preset flat(Ship... ships) {
        Preset steady = TestPresets.withWind(
                TestPresets.withWind(TestPresets.withShips(5, ships), Wind.PATCHES, 0.0), Wind.WANDER, 0.0);
        return TestPresets.withKey(steady, SeaKey.HEIGHT, 0);
    }

    private static ShipState after(double seconds, Preset preset, HelmInput helm) {
        FixedStepWorld world = TestPresets.started(preset);
        world.fleet().setHelm(helm);
        world.advanceTo(seconds);
        return world.fleet().ships().get(0).state();
    }

    @Test
    void fullSailIsFasterAndTurnsWorse() {
        Preset preset = flat(Ship.FORM.defaults());
        List<Double> speeds = Stream.of(Sails.values())
                .map(sails -> after(120, preset, TAKEN.withSails(sails)).speed())
                .toList();

        assertThat(speeds).isSorted();
        assertThat(speeds.get(0)).isLessThan(0.3 * speeds.get(2));
        assertThat(speeds.get(2)).as("under the hull speed of 2.43·√L knots").isBetween(4.0, 1.25 * Math.sqrt(30));
        double full = after(6, preset, TAKEN.withRudder(1)).heading() - 90;
        assertThat(full).isGreaterThan(20);
        assertThat(after(6, preset, TAKEN.withSails(Sails.REEFED).withRudder(1)).heading() - 90)
                .isGreaterThan(1.3 * full);
    }

    @Test
    void theWindsOwnDirectionDrivesAndHeelsAShip() {
        DoubleFunction<ShipState> inWindFrom = bearing -> after(
                30,
                flat(Ship.FORM.defaults()).update(Preset.WIND, wind -> wind.with(Wind.DIRECTION, bearing)),
                HelmInput.NONE);

        assertThat(inWindFrom.apply(0).roll()).isGreaterThan(3);
        assertThat(inWindFrom.apply(180).roll()).isLessThan(-3);
        assertThat(inWindFrom.apply(90).speed())
                .isLessThan(0.5 * inWindFrom.apply(270).speed());
    }

    @Test
    void inAGaleAShipHoldsItsCourseOrItsAnchorage() {
        FixedStepWorld world = TestPresets.started(TestPresets.withShips(
                8, TestPresets.ship(Hull.BRIG, 0, 0, 90), TestPresets.anchored(Hull.SLOOP, 0, 500, 20)));
        world.advanceTo(90);
        ShipState sailed = world.fleet().ships().get(0).state();

        assertThat(sailed.heading()).isCloseTo(90, within(6.0));
        assertThat(sailed.position().x())
                .isGreaterThan(400)
                .isGreaterThan(5 * Math.abs(sailed.position().z()));
        assertThat(world.fleet().ships().get(1).state().position().distance(0, 0, 500))
                .isLessThan(16);
    }

    @Test
    void aSeekPutsAShipAboutWhereSailingWould() {
        Vector3dc sailed = after(100, TestPresets.at(5), HelmInput.NONE).position();

        assertThat(new World(TestPresets.at(5), Quality.DRAFT, 100)
                        .fleet()
                        .ships()
                        .get(0)
                        .state()
                        .position()
                        .distance(sailed))
                .isLessThan(0.12 * sailed.length());
    }

    @Test
    void aShipThatSailsAtABeachGroundsAndLiesStill(@TempDir Path folder) throws Exception {
        Path beach = TestImages.png(folder.resolve("beach.png"), 2, 2, (x, y) -> x);
        ShipLog log = TestPresets.trial(
                        TestPresets.withCoast(flat(TestPresets.ship(Hull.BRIG, -200, 0, 90)), beach, 1000, -25, 25), 90)
                .ships()
                .get(0);
        ShipState last = log.entries().get(900).state();

        assertThat(log.outcome()).isEqualTo("grounded");
        // The keel's 2.8 m meet a slope of 1 in 20 at 56 m from the waterline.
        assertThat(last.position().x()).isBetween(-72.0, -30.0);
        assertThat(last.position().distance(log.entries().get(850).state().position()))
                .isLessThan(0.5);
    }

    @ParameterizedTest
    @CsvSource({"BRIG, 270", "BRIG, 0", "BOAT, 0", "FRIGATE, 0"})
    void shipsDoNotPassThroughOneAnother(Hull other, double heading) {
        FixedStepWorld world = TestPresets.started(
                flat(TestPresets.ship(Hull.BRIG, 0, 0, 90), TestPresets.anchored(other, 80, 3, heading)));
        double nearest = Double.MAX_VALUE;
        for (int tenth = 1; tenth <= 400; tenth++) {
            world.advanceTo(tenth / 10.0);
            for (int end = -1; end <= 1; end++) {
                Vector3d keel =
                        world.placement(world.fleet().ships().get(0)).transformPosition(new Vector3d(0, 0, 10.9 * end));
                nearest = Math.min(
                        nearest,
                        keel.distance(world.fleet().ships().get(1).state().position()));
            }
        }

        assertThat(nearest).isBetween(0.9 * (8.2 + HullDimensions.of(other).beam()) / 2, 25.0);
    }

    @Test
    void cannonballsLandInTheAimedBandAndSplash() {
        FixedStepWorld world = TestPresets.started(TestPresets.withShips(0, Ship.FORM.defaults()));
        world.fleet().setHelm(TAKEN.aimedTo(1).fired());
        world.advanceTo(2.7);

        assertThat(particlesOf(world).foam()).hasSize(8).allSatisfy(patch -> {
            assertThat(patch.z()).isCloseTo(TAKEN.range(), withinPercentage(8));
            assertThat(patch.x()).isBetween(-16.0, 18.0);
        });
        assertThat(particlesOf(world).airborne()).anyMatch(particle -> particle.kind() == ParticleKind.SPRAY);
        world.advanceTo(8);
        assertThat(world.fleet().debris().pieces()).isEmpty();
    }

    @Test
    void aHitKnocksOffPlanksAndBarrelsWhichThenRideTheWaves() {
        World world = new World(
                TestPresets.withShips(
                        5, TestPresets.anchored(Hull.BRIG, 0, 0, 90), TestPresets.anchored(Hull.FRIGATE, 0, 40, 90)),
                Quality.NORMAL,
                0);
        world.fleet()
                .setHelm(TAKEN.withSails(Sails.FURLED)
                        .aimedTo(1)
                        .withRangeScaled(0.5)
                        .fired());
        world.advance(world.preset(), 15);

        assertThat(world.fleet().debris().pieces())
                .map(DebrisPiece::kind)
                .containsOnly(DebrisKind.PLANK, DebrisKind.BARREL);
        assertThat(world.fleet().debris().pieces())
                .allSatisfy(piece -> assertThat(piece.position.y)
                        .isCloseTo(world.surface().waves().height(piece.position.x, piece.position.z), within(0.35)));
    }

    @Test
    void sustainDecayAndDensityEachChangeTheWake() {
        ToDoubleFunction<Wake> foam = wake ->
                particlesOf(TestPresets.started(flat(Ship.FORM.defaults()).with(Preset.WAKE, wake))).foam().stream()
                        .mapToDouble(ParticlesSnapshot.Foam::density)
                        .sum();
        Wake typical = Wake.FORM.defaults();
        double amount = foam.applyAsDouble(typical);

        assertThat(foam.applyAsDouble(typical.with(Wake.SUSTAIN, 8.0))).isGreaterThan(1.2 * amount);
        assertThat(foam.applyAsDouble(typical.with(Wake.DECAY, 1.5))).isLessThan(0.6 * amount);
        assertThat(foam.applyAsDouble(typical.with(Wake.DENSITY, 2.0))).isCloseTo(2 * amount, withinPercentage(1));
    }

    /** The recording swells and fades by 12 dB every 8 s. */
    @Test
    void theForceOnABarrelFollowsTheRecordingThatPlays(@TempDir Path folder) throws Exception {
        DoubleUnaryOperator decibels = time -> 6 * Math.sin(2 * Math.PI * time / 8);
        SplittableRandom random = new SplittableRandom(1);
        String file = TestSounds.wav(
                        folder.resolve("wind.wav"),
                        22_050,
                        16.5,
                        time -> 0.05 * SoundClip.gain(decibels.applyAsDouble(time)) * random.nextGaussian())
                .toString();
        MixKey onlyWindy = WindSound.KEYS
                .at(WindSound.FORM.defaults(), 5)
                .with(MixKey.BREEZY, 0.0)
                .with(MixKey.GUSTY, 0.0)
                .with(MixKey.OVERLAYS, 0.0);
        FixedStepWorld world = TestPresets.started(TestPresets.withSound(
                TestPresets.withWind(flat(TestPresets.anchored(Hull.BRIG, 0, 0, 90)), Wind.EMITTERS, List.of()),
                sound -> sound.with(WindSound.KEYS.keys(), List.of(onlyWindy))
                        .update(WindSound.WINDY, layer -> layer.with(WindLayer.LOOP, file))));
        world.fleet().setHelm(TAKEN.jettisoned());
        DebrisPiece barrel = world.fleet().debris().pieces().get(0);

        double[] forces = IntStream.range(30, 330)
                .mapToDouble(tenth -> {
                    world.advanceTo(tenth / 10.0);
                    return Math.log(barrel.windAcceleration.length());
                })
                .toArray();

        // The meter's attack and release make it about a third of a second late.
        assertThat(TestPresets.correlation(
                        forces,
                        IntStream.range(30, 330)
                                .mapToDouble(tenth -> decibels.applyAsDouble(tenth / 10.0 - 0.35))
                                .toArray()))
                .isGreaterThan(0.97);
    }

    @Test
    void aGunsBlastIsAsStrongAsItsSoundIsLoudAndAFireDrawsTheAirUp() {
        FixedStepWorld world = TestPresets.started(TestPresets.withShips(
                0,
                TestPresets.ship(Hull.BOAT, 0, 0, 0),
                TestPresets.anchored(Hull.BRIG, 500, 0, 0).with(Ship.BURNING, true)));
        world.fleet().setHelm(TAKEN.aimedTo(1).fired());
        DoubleUnaryOperator outwardAt = time -> {
            world.advanceTo(time);
            return world.wind().field().at(new Vector3d(10, 1, 0), new Vector3d()).x;
        };

        double first = outwardAt.applyAsDouble(0.1);
        assertThat(first).isGreaterThan(10);
        assertThat(outwardAt.applyAsDouble(1)).isBetween(1e-3, first / 4);
        assertThat(outwardAt.applyAsDouble(3)).isZero();
        assertThat(world.wind().field().at(new Vector3d(500, 12, 0), new Vector3d()).y)
                .isGreaterThan(5);
    }

    @Test
    void guidingStreaksBlowToTheirTargetAndClearTheLand() {
        Guide guide = Guide.FORM.defaults().with(Guide.ON, true).with(Guide.TARGET, new Pair(-1200, -480));
        Preset preset = TestPresets.withIsland(TestPresets.withWind(
                TestPresets.withShips(5, TestPresets.anchored(Hull.BRIG, -470, -330, 0)), Wind.GUIDE, guide));
        World world = new World(preset, Quality.DRAFT, 0);

        assertThat(world.snapshot().particles().streaks())
                .filteredOn(streak -> streak.age() > 0.3)
                .hasSizeGreaterThan(15)
                .allSatisfy(streak -> {
                    Vector3dc head = streak.path().get(streak.path().size() - 1);
                    assertThat(head.x()).isLessThan(streak.path().get(0).x());
                    assertThat(head.y()).isGreaterThan(world.assets().bed().groundHeight(head.x(), head.z()));
                })
                .anySatisfy(streak -> assertThat(world.assets()
                                .bed()
                                .isDry(
                                        streak.path().get(0).x(),
                                        streak.path().get(0).z()))
                        .isTrue());
    }

    /** With the foam where it would lie on a flat sea. */
    private static ParticlesSnapshot particlesOf(FixedStepWorld world) {
        return world.particles().snapshot(0, WaveField.forPhysics());
    }
}
