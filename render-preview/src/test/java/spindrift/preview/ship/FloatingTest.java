package spindrift.preview.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.Hull;
import spindrift.presets.Preset;
import spindrift.presets.Ship;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.world.World;

class FloatingTest {
    private static Preset sailing(Hull hull, double force, double heading) {
        return Seas.at(force)
                .with(
                        Preset.SHIPS,
                        List.of(Ship.FORM.defaults().with(Ship.HULL, hull).with(Ship.HEADING, heading)));
    }

    private static Matrix4d placement(Fleet fleet) {
        return fleet.placement(fleet.vessels().get(0), new Matrix4d());
    }

    private static Fleet fleet(Preset preset) {
        return new World(preset, Quality.DRAFT, 0).fleet();
    }

    @ParameterizedTest
    @EnumSource
    void inACalmAShipDisplacesItsOwnMassAndLiesOnItsWaterline(Hull hull) {
        Fleet fleet = fleet(sailing(hull, 0, 90));
        assertThat(fleet.vessels().get(0).displacedMass())
                .isCloseTo(Design.of(hull).mass(), withinPercentage(0.5));
        Vector3d bow = placement(fleet).transformPosition(new Vector3d(0, 0, -10));
        assertThat(bow.distance(10, 0, 0)).isLessThan(0.01);
    }

    @Test
    void aShipRidesTheDrawnSurface() {
        World world = new World(sailing(Hull.BRIG, 11, 90), Quality.NORMAL, 0);
        DoubleSummaryStatistics heave = new DoubleSummaryStatistics();
        for (int frame = 1; frame <= 120; frame++) {
            world.advance(world.preset(), frame * 0.25);
            Vector3d place = placement(world.fleet()).getTranslation(new Vector3d());
            heave.accept(place.y);
            assertThat(place.y).isCloseTo(world.surface().waves().height(place.x, place.z), within(2.0));
        }
        assertThat(heave.getMax() - heave.getMin()).isGreaterThan(5);
    }

    @Test
    void aBeamSeaRollsMoreThanAHeadSea() {
        assertThat(meanSquareRoll(330 + 90)).isGreaterThan(2 * meanSquareRoll(330));
    }

    private static double meanSquareRoll(double heading) {
        Fleet fleet = fleet(sailing(Hull.BRIG, 6, heading));
        double sum = 0;
        for (int second = 1; second <= 60; second++) {
            fleet.advanceTo(second);
            sum += Math.pow(placement(fleet).m01(), 2);
        }
        return sum / 60;
    }

    @Test
    void motionIsTheSameAtAnyFrameRateAndQuality() {
        World slow = new World(Seas.at(9), Quality.DRAFT, 0);
        World quick = new World(Seas.at(9), Quality.HIGH, 0);
        IntStream.rangeClosed(1, 14).forEach(frame -> slow.advance(slow.preset(), frame / 7.0));
        IntStream.rangeClosed(1, 120).forEach(frame -> quick.advance(quick.preset(), frame / 60.0));
        assertThat(placement(slow.fleet())).isEqualTo(placement(quick.fleet()));
    }

    @ParameterizedTest
    @EnumSource
    void aJumpFromCalmToHurricaneLeavesAShipAfloatAndUpright(Hull hull) {
        World world = new World(sailing(hull, 0, 90), Quality.DRAFT, 0);
        for (int frame = 1; frame <= 120; frame++) {
            world.advance(sailing(hull, 12, 90), frame * 0.25);
            Matrix4d ship = placement(world.fleet());
            assertThat(ship.m31()).isCloseTo(world.surface().waves().height(ship.m30(), ship.m32()), within(3.0));
            assertThat(ship.m11()).as("the cosine of the heel").isGreaterThan(0.2);
        }
    }

    @Test
    void anEditThatIsTakenBackLeavesTheShipWhereItWas() {
        World world = new World(Seas.at(7), Quality.DRAFT, 5);
        Matrix4d before = placement(world.fleet());
        world.edit(Seas.at(12));
        assertThat(placement(world.fleet()).equals(before, 0.05)).isFalse();
        world.edit(Seas.at(7));
        assertThat(placement(world.fleet()).equals(before, 1e-6)).isTrue();
    }
}
