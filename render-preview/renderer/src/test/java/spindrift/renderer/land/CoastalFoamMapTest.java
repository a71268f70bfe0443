package spindrift.renderer.land;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Range;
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
        FloatGrid even = CoastalFoamMap.of(beach, Surf.FORM.defaults().with(Surf.BREAKUP, 0.0));
        FloatGrid brokenUp = CoastalFoamMap.of(beach, Surf.FORM.defaults().with(Surf.BREAKUP, 1.0));

        assertThat(even.get(256, 200)).isGreaterThan(0.6f);
        assertThat(IntStream.range(256, 266).mapToObj(x -> -even.get(x, 200)))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(even.get(290, 200)).isLessThan(0.01f);
        DoubleSummaryStatistics alongShore =
                IntStream.range(0, 512).mapToDouble(y -> brokenUp.get(256, y)).summaryStatistics();
        assertThat(alongShore.getMax() - alongShore.getMin()).isGreaterThan(0.6);
    }
}
