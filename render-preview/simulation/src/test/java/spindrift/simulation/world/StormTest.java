package spindrift.simulation.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.StormKey;
import spindrift.preview.Quality;
import spindrift.preview.api.Ocean;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.ship.ShipState;

class StormTest {
    /** From force 3 to 10 in two minutes. */
    private static final Preset BUILDING = Preset.defaults().with(Preset.STORM, Optional.of(Storm.FORM.defaults()));

    @Test
    void aStormSetsTheForceAndLoopsOrHolds() {
        Preset holding = BUILDING.update(Preset.STORM, storm -> storm.map(some -> some.with(Storm.LOOP, false)));

        assertThat(Stream.of(0, 60, 120, 180).map(time -> BUILDING.at(time).get(Preset.FORCE)))
                .containsExactly(3.0, 6.5, 10.0, 6.5);
        assertThat(holding.at(180).get(Preset.FORCE)).isEqualTo(10);
    }

    @Test
    void aScrubShowsTheFoamOfItsMomentAtOnce() {
        World world = new World(BUILDING, Quality.DRAFT, 0);

        world.seek(BUILDING, 120, SeekMode.QUICK);

        assertThat(world.surface().whitecapCover())
                .isCloseTo(
                        new World(TestPresets.at(10), Quality.DRAFT, 120)
                                .surface()
                                .whitecapCover(),
                        within(1e-6));
        assertThat(world.fleet().ships().get(0).state().speed()).isGreaterThan(3);
    }

    @Test
    void shipsSailTheSameInAStormAtAnyFrameRate() {
        IntFunction<ShipState> after = rate -> {
            World world = new World(BUILDING, Quality.DRAFT, 60);
            IntStream.rangeClosed(1, 3 * rate).forEach(frame -> world.advance(BUILDING, 60 + frame / (double) rate));
            return world.fleet().ships().get(0).state();
        };

        assertThat(after.apply(3)).isEqualTo(after.apply(47));
    }

    /** From force 3 to 11 in ten seconds. */
    private static final Preset FAST = BUILDING.update(
            Preset.STORM,
            storm -> storm.map(some -> some.update(
                    Storm.KEYS.keys(),
                    keys -> List.of(
                            keys.get(0), keys.get(1).with(StormKey.TIME, 10.0).with(StormKey.FORCE, 11.0)))));

    private static double[] heights(DoubleBinaryOperator height) {
        return IntStream.range(0, 400)
                .mapToDouble(i -> height.applyAsDouble(17.0 * (i % 20), 19.0 * Math.floorDiv(i, 20)))
                .toArray();
    }

    private static double rmsDifference(double[] first, double[] second) {
        return Math.sqrt(IntStream.range(0, first.length)
                .mapToDouble(i -> Math.pow(first[i] - second[i], 2))
                .average()
                .orElseThrow());
    }

    @Test
    void noFrameOfAFastStormMovesMuchMoreThanItsNeighbours() {
        World world = new World(FAST, WorldAssets.of(FAST), Quality.DRAFT, 5, SeekMode.QUICK);
        double[] moves = new double[40];
        for (int frame = 0; frame < moves.length; frame++) {
            double[] before = heights(world.surface().waves()::height);
            world.advance(FAST, 5 + (frame + 1) / 60.0);
            moves[frame] = rmsDifference(before, heights(world.surface().waves()::height));
        }

        for (int frame = 2; frame < moves.length - 2; frame++) {
            double[] neighbours = DoubleStream.of(
                            moves[frame - 2], moves[frame - 1], moves[frame + 1], moves[frame + 2])
                    .sorted()
                    .toArray();
            assertThat(moves[frame]).isLessThan(1.15 * (neighbours[1] + neighbours[2]) / 2);
        }
    }

    @Test
    void inAStormTheDrawnWaterIsTheWaterOfTheApi() {
        World world = new World(FAST, WorldAssets.of(FAST), Quality.DRAFT, 5, SeekMode.QUICK);
        Ocean ocean = Ocean.of(FAST, Quality.DRAFT);

        for (double time : new double[] {5.07, 5.19, 5.24}) {
            world.advance(FAST, time);
            ocean.setTime(time);
            assertThat(heights(world.surface().waves()::height)).containsExactly(heights(ocean::height), within(1e-6));
        }
    }

    @Test
    void inAStormShipsFloatOnTheWaterOfTheApi() {
        World world = new World(FAST, WorldAssets.of(FAST), Quality.DRAFT, 5, SeekMode.QUICK);
        Ocean ocean = Ocean.of(FAST, Quality.DRAFT);
        double time = 5 + 7 * FixedStepWorld.STEP_SECONDS - 1e-9;

        world.advance(FAST, time);
        ocean.setTime(time);

        assertThat(rmsDifference(heights(world.physicsWaves()::height), heights(ocean::height)))
                .isLessThan(0.01 * ocean.preset().waveHeight());
    }
}
