package spindrift.preview.ship;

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
import org.joml.Matrix4d;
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
import spindrift.preview.ImageFiles;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.SoundFiles;
import spindrift.preview.hull.Design;
import spindrift.preview.sound.Clip;
import spindrift.preview.splash.Puff;
import spindrift.preview.trial.Log;
import spindrift.preview.world.World;

class SailingTest {
    private static final Helm TAKEN = Helm.NONE.takenOn(0, Sails.FULL);

    /** A fresh breeze from 330° over flat water. */
    private static Preset flat(Ship... ships) {
        Preset steady = Seas.withWind(Seas.withWind(Seas.withShips(5, ships), Wind.PATCHES, 0.0), Wind.WANDER, 0.0);
        return Seas.withKey(steady, SeaKey.HEIGHT, 0);
    }

    private static Fleet fleet(Preset preset) {
        return new World(preset, Quality.DRAFT, 0).fleet();
    }

    private static Motion after(double seconds, Preset preset, Helm helm) {
        Fleet fleet = fleet(preset);
        fleet.setHelm(helm);
        fleet.advanceTo(seconds);
        return fleet.vessels().get(0).motion();
    }

    @Test
    void fullSailIsFasterAndTurnsWorse() {
        Preset preset = flat(Ship.FORM.defaults());
        List<Double> speeds = Stream.of(Sails.values())
                .map(sails -> after(120, preset, TAKEN.carrying(sails)).speed())
                .toList();

        assertThat(speeds).isSorted();
        assertThat(speeds.get(0)).isLessThan(0.3 * speeds.get(2));
        assertThat(speeds.get(2)).as("under the hull speed of 2.43·√L knots").isBetween(4.0, 1.25 * Math.sqrt(30));
        double full = after(6, preset, TAKEN.steering(1)).heading() - 90;
        assertThat(full).isGreaterThan(20);
        assertThat(after(6, preset, TAKEN.carrying(Sails.REEFED).steering(1)).heading() - 90)
                .isGreaterThan(1.3 * full);
    }

    @Test
    void theWindsOwnDirectionDrivesAndHeelsAShip() {
        DoubleFunction<Motion> inWindFrom = bearing -> after(
                30,
                flat(Ship.FORM.defaults()).update(Preset.WIND, wind -> wind.with(Wind.DIRECTION, bearing)),
                Helm.NONE);

        assertThat(inWindFrom.apply(0).roll()).isGreaterThan(3);
        assertThat(inWindFrom.apply(180).roll()).isLessThan(-3);
        assertThat(inWindFrom.apply(90).speed())
                .isLessThan(0.5 * inWindFrom.apply(270).speed());
    }

    @Test
    void inAGaleAShipHoldsItsCourseOrItsAnchorage() {
        Fleet fleet = fleet(Seas.withShips(8, Seas.ship(Hull.BRIG, 0, 0, 90), Seas.anchored(Hull.SLOOP, 0, 500, 20)));
        fleet.advanceTo(90);
        Motion sailed = fleet.vessels().get(0).motion();

        assertThat(sailed.heading()).isCloseTo(90, within(6.0));
        assertThat(sailed.position().x())
                .isGreaterThan(400)
                .isGreaterThan(5 * Math.abs(sailed.position().z()));
        assertThat(fleet.vessels().get(1).motion().position().distance(0, 0, 500))
                .isLessThan(16);
    }

    @Test
    void aSeekPutsAShipAboutWhereSailingWould() {
        Vector3dc sailed = after(100, Seas.at(5), Helm.NONE).position();

        assertThat(new World(Seas.at(5), Quality.DRAFT, 100)
                        .fleet()
                        .vessels()
                        .get(0)
                        .motion()
                        .position()
                        .distance(sailed))
                .isLessThan(0.12 * sailed.length());
    }

    @Test
    void aShipThatSailsAtABeachGroundsAndLiesStill(@TempDir Path folder) throws Exception {
        Path beach = ImageFiles.png(folder.resolve("beach.png"), 2, 2, (x, y) -> x);
        Log log = Seas.trial(Seas.withCoast(flat(Seas.ship(Hull.BRIG, -200, 0, 90)), beach, 1000, -25, 25), 90)
                .ships()
                .get(0);
        Motion last = log.entries().get(900).motion();

        assertThat(log.outcome()).isEqualTo("grounded");
        // The keel's 2.8 m meet a slope of 1 in 20 at 56 m from the waterline.
        assertThat(last.position().x()).isBetween(-72.0, -30.0);
        assertThat(last.position().distance(log.entries().get(850).motion().position()))
                .isLessThan(0.5);
    }

    @ParameterizedTest
    @CsvSource({"BRIG, 270", "BRIG, 0", "BOAT, 0", "FRIGATE, 0"})
    void shipsDoNotPassThroughOneAnother(Hull other, double heading) {
        Fleet fleet = fleet(flat(Seas.ship(Hull.BRIG, 0, 0, 90), Seas.anchored(other, 80, 3, heading)));
        double nearest = Double.MAX_VALUE;
        for (int tenth = 1; tenth <= 400; tenth++) {
            fleet.advanceTo(tenth / 10.0);
            for (int end = -1; end <= 1; end++) {
                Vector3d keel = fleet.placement(fleet.vessels().get(0), new Matrix4d())
                        .transformPosition(new Vector3d(0, 0, 10.9 * end));
                nearest = Math.min(
                        nearest, keel.distance(fleet.vessels().get(1).motion().position()));
            }
        }

        assertThat(nearest).isBetween(0.9 * (8.2 + Design.of(other).beam()) / 2, 25.0);
    }

    @Test
    void shotFallsInTheAimedBandAndSplashes() {
        Fleet fleet = fleet(Seas.withShips(0, Ship.FORM.defaults()));
        fleet.setHelm(TAKEN.aimingTo(1).fired());
        fleet.advanceTo(2.7);

        assertThat(fleet.splashes().patches()).hasSize(8).allSatisfy(patch -> {
            assertThat(patch.rest().z()).isCloseTo(TAKEN.range(), withinPercentage(8));
            assertThat(patch.rest().x()).isBetween(-16.0, 18.0);
        });
        assertThat(fleet.splashes().puffs()).anyMatch(puff -> puff.stuff() == Puff.Stuff.SPRAY);
        fleet.advanceTo(8);
        assertThat(fleet.debris().pieces()).isEmpty();
    }

    @Test
    void aHitKnocksOffPlanksAndBarrelsWhichThenRideTheWaves() {
        World world = new World(
                Seas.withShips(5, Seas.anchored(Hull.BRIG, 0, 0, 90), Seas.anchored(Hull.FRIGATE, 0, 40, 90)),
                Quality.NORMAL,
                0);
        world.fleet()
                .setHelm(TAKEN.carrying(Sails.FURLED).aimingTo(1).rangedBy(0.5).fired());
        world.advance(world.preset(), 15);

        assertThat(world.fleet().debris().pieces()).map(Piece::kind).containsOnly(Piece.Kind.PLANK, Piece.Kind.BARREL);
        assertThat(world.fleet().debris().pieces())
                .allSatisfy(piece -> assertThat(piece.position.y)
                        .isCloseTo(world.surface().waves().height(piece.position.x, piece.position.z), within(0.35)));
    }

    @Test
    void sustainDecayAndDensityEachChangeTheWake() {
        ToDoubleFunction<Wake> foam =
                wake -> fleet(flat(Ship.FORM.defaults()).with(Preset.WAKE, wake)).splashes().patches().stream()
                        .mapToDouble(patch -> patch.density(wake))
                        .sum();
        Wake usual = Wake.FORM.defaults();
        double amount = foam.applyAsDouble(usual);

        assertThat(foam.applyAsDouble(usual.with(Wake.SUSTAIN, 8.0))).isGreaterThan(1.2 * amount);
        assertThat(foam.applyAsDouble(usual.with(Wake.DECAY, 1.5))).isLessThan(0.6 * amount);
        assertThat(foam.applyAsDouble(usual.with(Wake.DENSITY, 2.0))).isCloseTo(2 * amount, withinPercentage(1));
    }

    /** The recording swells and fades by 12 dB every 8 s. */
    @Test
    void theForceOnABarrelFollowsTheRecordingThatPlays(@TempDir Path folder) throws Exception {
        DoubleUnaryOperator decibels = time -> 6 * Math.sin(2 * Math.PI * time / 8);
        SplittableRandom random = new SplittableRandom(1);
        String file = SoundFiles.wav(
                        folder.resolve("wind.wav"),
                        22_050,
                        16.5,
                        time -> 0.05 * Clip.gain(decibels.applyAsDouble(time)) * random.nextGaussian())
                .toString();
        MixKey onlyWindy = WindSound.KEYS
                .at(WindSound.FORM.defaults(), 5)
                .with(MixKey.BREEZY, 0.0)
                .with(MixKey.GUSTY, 0.0)
                .with(MixKey.OVERLAYS, 0.0);
        Fleet fleet = fleet(Seas.withSound(
                Seas.withWind(flat(Seas.anchored(Hull.BRIG, 0, 0, 90)), Wind.EMITTERS, List.of()),
                sound -> sound.with(WindSound.KEYS.keys(), List.of(onlyWindy))
                        .update(WindSound.WINDY, layer -> layer.with(WindLayer.LOOP, file))));
        fleet.setHelm(TAKEN.jettisoned());
        Piece barrel = fleet.debris().pieces().get(0);

        double[] forces = IntStream.range(30, 330)
                .mapToDouble(tenth -> {
                    fleet.advanceTo(tenth / 10.0);
                    return Math.log(barrel.windPush.length());
                })
                .toArray();

        // The meter's attack and release make it about a third of a second late.
        assertThat(Seas.correlation(
                        forces,
                        IntStream.range(30, 330)
                                .mapToDouble(tenth -> decibels.applyAsDouble(tenth / 10.0 - 0.35))
                                .toArray()))
                .isGreaterThan(0.97);
    }

    @Test
    void aGunsBlastIsAsStrongAsItsSoundIsLoudAndAFireDrawsTheAirUp() {
        Fleet fleet = fleet(Seas.withShips(
                0,
                Seas.ship(Hull.BOAT, 0, 0, 0),
                Seas.anchored(Hull.BRIG, 500, 0, 0).with(Ship.BURNING, true)));
        fleet.setHelm(TAKEN.aimingTo(1).fired());
        DoubleUnaryOperator outwardAt = time -> {
            fleet.advanceTo(time);
            return fleet.air().field().at(new Vector3d(10, 1, 0), new Vector3d()).x;
        };

        double first = outwardAt.applyAsDouble(0.1);
        assertThat(first).isGreaterThan(10);
        assertThat(outwardAt.applyAsDouble(1)).isBetween(1e-3, first / 4);
        assertThat(outwardAt.applyAsDouble(3)).isZero();
        assertThat(fleet.air().field().at(new Vector3d(500, 12, 0), new Vector3d()).y)
                .isGreaterThan(5);
    }

    @Test
    void guidingStreaksBlowToTheirTargetAndClearTheLand() {
        Guide guide = Guide.FORM.defaults().with(Guide.ON, true).with(Guide.TARGET, new Pair(-1200, -480));
        Preset preset = Seas.withIsland(
                Seas.withWind(Seas.withShips(5, Seas.anchored(Hull.BRIG, -470, -330, 0)), Wind.GUIDE, guide));
        World world = new World(preset, Quality.DRAFT, 0);

        assertThat(world.fleet().splashes().streaks())
                .filteredOn(streak -> streak.age() > 0.3)
                .hasSizeGreaterThan(15)
                .allSatisfy(streak -> {
                    Vector3dc head = streak.path().get(streak.path().size() - 1);
                    assertThat(head.x()).isLessThan(streak.path().get(0).x());
                    assertThat(head.y()).isGreaterThan(world.scenery().bed().groundHeight(head.x(), head.z()));
                })
                .anySatisfy(streak -> assertThat(world.scenery()
                                .bed()
                                .isDry(
                                        streak.path().get(0).x(),
                                        streak.path().get(0).z()))
                        .isTrue());
    }
}
