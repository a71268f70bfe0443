package spindrift.simulation.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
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
}
