package spindrift.simulation.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.sea.CascadeSnapshot;
import spindrift.simulation.sea.CascadeTexels;
import spindrift.simulation.sea.SeaSurface;
import spindrift.simulation.wind.WindField;

/** What an edit rebuilds, and what a snapshot holds. */
class WorldTest {
    private static final Preset GALE = TestPresets.at(8);

    private final World world = new World(GALE, Quality.DRAFT, 0);

    private List<CascadeTexels> texels() {
        return world.snapshot().sea().cascades().stream()
                .map(CascadeSnapshot::texels)
                .toList();
    }

    @Test
    void anEditOfTheLookSimulatesNothingAgain() {
        List<CascadeTexels> texels = texels();
        WindField wind = world.wind().field();

        world.edit(TestPresets.withWater(GALE, Water.GLOW, 0.1).with(Preset.NAME, "Another name"));

        assertThat(world.snapshot().preset().get(Preset.NAME)).isEqualTo("Another name");
        assertThat(texels()).isEqualTo(texels);
        assertThat(world.wind().field()).isSameAs(wind);
    }

    @Test
    void anEditOfTheWindTurnsItAtOnceAndLeavesTheWaves() {
        List<CascadeTexels> texels = texels();

        world.edit(TestPresets.withWind(TestPresets.withWind(GALE, Wind.WANDER, 0.0), Wind.DIRECTION, 90.0));

        assertThat(world.wind().field().downwind().x()).isCloseTo(-1, within(1e-9));
        assertThat(texels()).isEqualTo(texels);
    }

    @Test
    void anEditOfTheWavesGivesTheSurfaceOfANewWorld() {
        Preset edited = TestPresets.withSea(GALE, Sea.SEED, 77.0);

        world.edit(edited);

        SeaSurface expected = new World(edited, Quality.DRAFT, 0).surface();
        assertThat(world.surface().waves().height(3, 4))
                .isEqualTo(expected.waves().height(3, 4));
        assertThat(world.surface().whitecapCover()).isEqualTo(expected.whitecapCover());
    }

    @Test
    void aSnapshotStaysAsItWasWhenTheWorldMovesOn() {
        WorldSnapshot snapshot = world.snapshot();
        WorldSnapshot twin = new World(GALE, Quality.DRAFT, 0).snapshot();
        Vector3d position = new Vector3d(5, 10, 20);

        world.advance(GALE, 1);

        assertThat(snapshot.fleet())
                .isEqualTo(twin.fleet())
                .isNotEqualTo(world.snapshot().fleet());
        assertThat(snapshot.particles())
                .isEqualTo(twin.particles())
                .isNotEqualTo(world.snapshot().particles());
        assertThat(snapshot.sound()).isEqualTo(twin.sound());
        assertThat(snapshot.wind().at(position, new Vector3d()))
                .isEqualTo(twin.wind().at(position, new Vector3d()));
    }

    @Test
    void theTexelsOfAnOldSnapshotAreRefused() {
        CascadeSnapshot cascade = world.snapshot().sea().cascades().get(0);
        int[] texels = new int[cascade.band().size() * cascade.band().size()];
        cascade.texels().copySurfaceTo(texels);

        world.advance(GALE, 0.1);

        assertThatThrownBy(() -> cascade.texels().copySurfaceTo(texels)).isInstanceOf(IllegalStateException.class);
    }
}
