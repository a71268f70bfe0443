package spindrift.preview.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.coast.Breakers;
import spindrift.presets.coast.Coast;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.world.World;

class OceanQueriesTest {
    private static final int COUNT = 2000;
    private static final float[] POINTS = randomPoints();

    private static float[] randomPoints() {
        Random random = new Random(16);
        float[] points = new float[2 * COUNT];
        for (int i = 0; i < points.length; i++) {
            points[i] = random.nextFloat(-1100, 1100);
        }
        return points;
    }

    private static double[] sample(DoubleBinaryOperator query) {
        return IntStream.range(0, COUNT)
                .mapToDouble(i -> query.applyAsDouble(POINTS[2 * i], POINTS[2 * i + 1]))
                .toArray();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    /** Returns the RMS of the differences, as a fraction of the RMS of the expected values. */
    private static double relativeError(double[] actual, double[] expected) {
        double error = IntStream.range(0, expected.length)
                .mapToDouble(i -> Math.pow(actual[i] - expected[i], 2))
                .sum();
        return Math.sqrt(
                error / Arrays.stream(expected).map(value -> value * value).sum());
    }

    @Test
    void theNormalIsPerpendicularToTheDifferencesOfTheHeight() {
        Ocean ocean = Ocean.of(TestPresets.empty(7));
        ocean.setTime(3);
        double step = 0.01;
        Vector3d normal = new Vector3d();
        double[] alongX = sample((x, z) -> (ocean.height(x + step, z) - ocean.height(x - step, z)) / (2 * step));
        double[] alongZ = sample((x, z) -> (ocean.height(x, z + step) - ocean.height(x, z - step)) / (2 * step));
        assertThat(relativeError(sample((x, z) -> -ocean.normal(x, z, normal).x / normal.y), alongX))
                .isLessThan(0.08);
        assertThat(relativeError(sample((x, z) -> -ocean.normal(x, z, normal).z / normal.y), alongZ))
                .isLessThan(0.08);
        assertThat(normal.length()).isCloseTo(1, within(1e-12));
    }

    /** This is the kinematic boundary condition: ∂h/∂t = v·n / n.y. */
    @Test
    void waterOnTheSurfaceStaysOnTheSurface() {
        Ocean ocean = Ocean.of(TestPresets.empty(7));
        double step = 0.005;
        ocean.setTime(3 - step);
        double[] before = sample(ocean::height);
        ocean.setTime(3 + step);
        double[] after = sample(ocean::height);
        ocean.setTime(3);
        Vector3d normal = new Vector3d();
        double[] rise =
                sample((x, z) -> ocean.velocity(x, z, new Vector3d()).dot(ocean.normal(x, z, normal)) / normal.y);
        double[] expected = IntStream.range(0, COUNT)
                .mapToDouble(i -> (after[i] - before[i]) / (2 * step))
                .toArray();
        assertThat(relativeError(rise, expected)).isLessThan(0.05);
    }

    @Test
    void waterOnACrestMovesWithTheWaves() {
        Ocean ocean = Ocean.of(TestPresets.empty(7));
        Vector2dc direction = SeaState.of(ocean.preset()).waveDirection();
        double[] forward = sample((x, z) -> ocean.velocity(x, z, new Vector3d()).dot(direction.x(), 0, direction.y()));
        assertThat(TestPresets.correlation(sample(ocean::height), forward)).isGreaterThan(0.7);
    }

    @Test
    void theMeanFoamIsTheEditorsWhitecapCoverAfterAJumpAndWhilePlaying() {
        double cover =
                new World(TestPresets.empty(9), Quality.NORMAL, 4).surface().whitecapCover();
        Ocean ocean = Ocean.of(TestPresets.empty(9));
        ocean.setTime(4);
        double[] jumped = sample(ocean::foam);
        assertThat(mean(jumped)).isCloseTo(cover, withinPercentage(12));

        for (double time : new double[] {1, 1.02, 1.5, 3.9, 4}) {
            ocean.setTime(time);
            ocean.foam(0, 0);
        }
        assertThat(relativeError(sample(ocean::foam), jumped)).isLessThan(0.1);

        ocean.setForce(1);
        assertThat(mean(sample(ocean::foam))).isLessThan(1e-3);
    }

    @Test
    void landIsFlatStillAndDry() {
        Preset island = TestPresets.withIsland(TestPresets.empty(9));
        SeaBed bed = WorldAssets.of(island).bed();
        int dry = IntStream.range(0, COUNT)
                .filter(i -> bed.isDry(POINTS[2 * i], POINTS[2 * i + 1]))
                .findFirst()
                .orElseThrow();
        double x = POINTS[2 * dry];
        double z = POINTS[2 * dry + 1];
        Ocean ocean = Ocean.of(island);
        assertThat(ocean.normal(x, z, new Vector3d())).isEqualTo(new Vector3d(0, 1, 0));
        assertThat(ocean.velocity(x, z, new Vector3d(1))).isEqualTo(new Vector3d());
        assertThat(ocean.foam(x, z)).isZero();
    }

    @Test
    void aBatchHasTheResultsOfSingleQueries() {
        Ocean ocean = Ocean.of(TestPresets.empty(9));
        float[] points = {1, 2, 30, -40, 5, 6};
        float[] dest = new float[7];
        ocean.heights(points, 2, dest);
        assertThat(dest).startsWith((float) ocean.height(1, 2), (float) ocean.height(30, -40), 0);
        ocean.foamDensities(points, 2, dest);
        assertThat(dest).startsWith((float) ocean.foam(1, 2), (float) ocean.foam(30, -40), 0);
        ocean.normals(points, 2, dest);
        Vector3d normal = ocean.normal(30, -40, new Vector3d());
        assertThat(dest).endsWith((float) normal.x, (float) normal.y, (float) normal.z, 0);
        ocean.velocities(points, 2, dest);
        Vector3d velocity = ocean.velocity(30, -40, new Vector3d());
        assertThat(dest).endsWith((float) velocity.x, (float) velocity.y, (float) velocity.z, 0);
        assertThatThrownBy(() -> ocean.normals(points, 3, dest))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("3 points and 2 results");
    }

    @Test
    void noQueryAllocatesEvenAsTheFirstAfterAChange() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Ocean ocean = Ocean.of(TestPresets.withWind(
                TestPresets.withIsland(TestPresets.empty(8)), Wind.ZONES, List.of(Zone.FORM.defaults())));
        DisplacementMap map = ocean.displacementMaps().get(1);
        FloatBuffer texels = FloatBuffer.allocate(5 * map.size() * map.size());
        float[] dest = new float[3 * COUNT];
        long[] allocated = new long[6];
        for (int frame = 0; frame < allocated.length; frame++) {
            ocean.setForce(8 + 0.1 * frame);
            ocean.setTime(frame / 60.0);
            long before = threads.getCurrentThreadAllocatedBytes();
            ocean.heights(POINTS, COUNT, dest);
            ocean.normals(POINTS, COUNT, dest);
            ocean.velocities(POINTS, COUNT, dest);
            ocean.foamDensities(POINTS, COUNT, dest);
            map.copyDisplacementTo(texels.clear());
            map.copyFoamTo(texels);
            allocated[frame] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        // The JVM allocates when it loads a class or compiles a method, which can happen in any one frame.
        assertThat(allocated).contains(0);
    }

    @Test
    void theMapsFilteredAsDocumentedAreTheSurface() {
        // Under a lip there would be several layers of water over one point.
        Coast coast = Coast.FORM.defaults().update(Coast.BREAKERS, breakers -> breakers.with(Breakers.STEEPNESS, 0.0));
        Ocean ocean = Ocean.of(TestPresets.empty(7).with(Preset.COAST, Optional.of(coast)));
        ocean.setTime(12.5);
        Vector3d[] vertices = new Vector3d[COUNT];
        Arrays.setAll(
                vertices,
                i -> ocean.surfDisplacement(POINTS[2 * i], POINTS[2 * i + 1], new Vector3d())
                        .add(POINTS[2 * i], 0, POINTS[2 * i + 1]));
        for (DisplacementMap map : ocean.displacementMaps()) {
            FloatBuffer texels = FloatBuffer.allocate(4 * map.size() * map.size());
            map.copyDisplacementTo(texels);
            for (int i = 0; i < COUNT; i++) {
                double x = POINTS[2 * i];
                double z = POINTS[2 * i + 1];
                vertices[i].fma(map.waveScale(x, z), filtered(map, texels, x, z));
            }
        }
        // The land hides the vertices that are under it.
        Vector3d[] visible = Arrays.stream(vertices)
                .filter(vertex -> ocean.height(vertex.x, vertex.z) != 0)
                .toArray(Vector3d[]::new);
        assertThat(visible).hasSizeGreaterThan(COUNT / 2);
        double[] heights = Arrays.stream(visible)
                .mapToDouble(vertex -> ocean.height(vertex.x, vertex.z))
                .toArray();
        assertThat(relativeError(Arrays.stream(visible).mapToDouble(Vector3d::y).toArray(), heights))
                .isLessThan(0.002);
    }

    private static Vector3d filtered(DisplacementMap map, FloatBuffer texels, double x, double z) {
        double u = x / map.tileSize() * map.size();
        double v = z / map.tileSize() * map.size();
        Vector3d sum = new Vector3d();
        for (int row = (int) Math.floor(v) - 1; row < v + 2; row++) {
            for (int column = (int) Math.floor(u) - 1; column < u + 2; column++) {
                int at = 4 * (Math.floorMod(row, map.size()) * map.size() + Math.floorMod(column, map.size()));
                Vector3d texel = new Vector3d(texels.get(at), texels.get(at + 1), texels.get(at + 2));
                sum.fma(cubicBSpline(u - column) * cubicBSpline(v - row), texel);
            }
        }
        return sum;
    }

    private static double cubicBSpline(double offset) {
        double distance = Math.abs(offset);
        return (Math.pow(Math.max(0, 2 - distance), 3) - 4 * Math.pow(Math.max(0, 1 - distance), 3)) / 6;
    }

    @Test
    void theFoamMapsCombineToTheMeanFoamAndACalmClearsTheMaps() {
        Ocean ocean = Ocean.of(TestPresets.empty(9));
        double bare = 1;
        for (DisplacementMap map : ocean.displacementMaps()) {
            FloatBuffer texels = FloatBuffer.allocate(map.size() * map.size());
            map.copyFoamTo(texels);
            bare *= 1
                    - IntStream.range(0, texels.capacity())
                            .mapToDouble(texels::get)
                            .average()
                            .orElseThrow();
        }
        assertThat(1 - bare).isCloseTo(mean(sample(ocean::foam)), withinPercentage(12));

        ocean.setForce(0);
        DisplacementMap longest = ocean.displacementMaps().get(0);
        FloatBuffer texels = FloatBuffer.allocate(4 * longest.size() * longest.size());
        longest.copyDisplacementTo(texels);
        assertThat(texels.flip()).isEqualTo(FloatBuffer.allocate(texels.capacity()));
    }
}
