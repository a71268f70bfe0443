package spindrift.renderer.land;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Range;
import spindrift.simulation.TestPresets;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.FloatGrid;

/** On a plain beach: the land is at −X, the waterline at x = 0, and the slope is 1 in 20. */
class CoastalFoamMapTest {
    private final ShoreMaps beach = new ShoreMaps(
            new Terrain(new Heightmap(FloatGrid.of(2, 2, (x, y) -> 1 - x), 1), 4000, new Range(-100, 100)), 512);

    @Test
    void coastalFoamFadesFromTheWaterlineAndNoiseBreaksItUp() {
        FloatGrid even = CoastalFoamMap.of(beach, 40, 0);
        FloatGrid brokenUp = CoastalFoamMap.of(beach, 40, 1);

        assertThat(even.get(256, 200)).isGreaterThan(0.6f);
        assertThat(IntStream.range(256, 266).mapToObj(x -> -even.get(x, 200)))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(even.get(290, 200)).isLessThan(0.01f);
        DoubleSummaryStatistics alongShore =
                IntStream.range(0, 512).mapToDouble(y -> brokenUp.get(256, y)).summaryStatistics();
        assertThat(alongShore.getMax() - alongShore.getMin()).isGreaterThan(0.6);
    }

    @Test
    void aKeyedWidthIsFollowedWithoutLoadingAgain() {
        Surf surf = TestPresets.fromJson(
                        "'coast': {}, 'tracks': {'coast.surf.width': [{'force': 2, 'value': 10}, {'force': 10, 'value': 120}]}")
                .get(Preset.COAST)
                .orElseThrow()
                .get(Coast.SURF)
                .with(Surf.BREAKUP, 0.0);
        KeyedCoastalFoam foam = new KeyedCoastalFoam(beach, KeyedCoastalFoam.keysOf(surf));

        float wide = CoastalFoamMap.of(beach, 120, 0).get(266, 200);
        assertThat(wide).isGreaterThan(0.2f);
        assertThat(Stream.of(0, 6, 12).map(force -> foam.at(force).map().get(266, 200)))
                .containsExactly(0f, wide / 2, wide);
    }
}
