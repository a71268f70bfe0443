package spindrift.renderer.occlusion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.form.Range;
import spindrift.renderer.land.PlantInstance;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.FloatGrid;

class ProbeGridTest {
    private static final double ONE_LEVEL = 1 / 255.0;

    /** It has probes one metre apart, from −2 to 2 m across and from 0.5 to 4.5 m up. The middle line is (2, y, 2). */
    private static final ProbeLayout AROUND_ORIGIN =
            new ProbeLayout(new Range(-2, 2), new Range(0.5, 4.5), new Range(-2, 2), 5, 5, 5);

    /** Returns ground whose height, m, depends on x and z from −128 to 128 m. */
    private static Terrain terrain(DoubleBinaryOperator height) {
        FloatGrid samples =
                FloatGrid.of(513, 513, (column, row) -> height.applyAsDouble(column / 2.0 - 128, row / 2.0 - 128));
        return new Terrain(new Heightmap(samples, 1), 256, new Range(0, 1));
    }

    private static ProbeGrid compute(Terrain terrain, PlantInstance... trees) {
        return ProbeGrid.compute(AROUND_ORIGIN, terrain, List.of(trees), fraction -> {});
    }

    @Test
    void openFlatGroundSeesAllTheSky() {
        assertThat(new SkyOcclusion(List.of(compute(terrain((x, z) -> 0))))
                        .atlas()
                        .values())
                .hasSize(125)
                .containsOnly(1);
    }

    @Test
    void aProbeBesideATallWallSeesHalfTheSky() {
        assertThat(compute(terrain((x, z) -> x > 0 ? 1000 : 0)).visibility(1, 0, 2))
                .isCloseTo(0.5, within(0.01));
    }

    /** The sky above an elevation has 1 − sin(elevation) of the hemisphere's solid angle. */
    @ParameterizedTest
    @ValueSource(doubles = {15, 30, 60})
    void aProbeAtTheBottomOfAConeSeesTheCapAboveItsSides(double degrees) {
        double slope = Math.tan(Math.toRadians(degrees));

        ProbeGrid grid = compute(terrain((x, z) -> slope * Math.hypot(x, z)));

        assertThat(grid.visibility(2, 0, 2)).isCloseTo(1 - Math.sin(Math.toRadians(degrees)), within(2 * ONE_LEVEL));
    }

    @Test
    void probesInsideRockTakeTheValueOfThoseOutside() {
        ProbeGrid grid = compute(terrain((x, z) -> x > 0.2 ? 1000 : 0));

        double outside = grid.visibility(2, 2, 2);
        assertThat(outside).isCloseTo(0.5, within(0.01));
        assertThat(List.of(grid.visibility(3, 2, 2), grid.visibility(4, 2, 2))).containsOnly(outside);
    }

    @Test
    void aCrownHidesSkyAndAProbeInsideTheTrunkTakesTheMeanOfItsNeighbours() {
        ProbeGrid grid = compute(terrain((x, z) -> 0), new PlantInstance(new Vector3d(0.1, 0, 0), 20, 0));

        double mean = (grid.visibility(1, 2, 2)
                        + grid.visibility(3, 2, 2)
                        + grid.visibility(2, 2, 1)
                        + grid.visibility(2, 2, 3))
                / 4;
        assertThat(mean).isBetween(0.2, 0.8);
        assertThat(grid.visibility(2, 2, 2)).isCloseTo(mean, within(ONE_LEVEL));
    }

    @Test
    void aBoxThatIsAllInRockDimsNothing() {
        assertThat(compute(terrain((x, z) -> 50)).visibility(2, 2, 2)).isEqualTo(1);
    }
}
