package spindrift.renderer.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.renderer.scatter.TestScatter.cubes;
import static spindrift.renderer.scatter.TestScatter.settle;
import static spindrift.renderer.scatter.TestScatter.slope;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.coast.PieceKind;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.coast.Spawner;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.io.AssetException;

class SettlingTest {
    private static final Terrain FLAT = slope(0);

    /** Driftwood, stones and weed, close enough together to pile up. */
    private static final Spawner HEAP =
            Spawner.FORM.defaults().with(Spawner.RADIUS, 1.5).with(Spawner.COUNT, 40.0);

    @TempDir
    Path folder;

    @Test
    void aCubeLandsOnAFaceWithItsCentreHalfASideUp() throws Exception {
        Piece cube = settle(cubes(folder, 1), FLAT).pieces().get(0);

        assertThat(cube.position().y() - TestScatter.GROUND).isCloseTo(0.5, within(0.005));
        assertThat(vertices(cube).map(corner -> Math.round(100 * (corner.y - TestScatter.GROUND))))
                .containsOnly(0L, 100L);
    }

    /** A friction coefficient of 0.7 holds a block on slopes of up to 35 degrees. */
    @Test
    void aCubeStaysOnAGentleSlopeAndSlidesDownASteepOne() throws Exception {
        Spawner low = cubes(folder, 1).with(Spawner.RADIUS, 0.0).with(Spawner.DROP, 0.0);

        SettledPiece held = settle(low, slope(20)).settled().get(0);
        SettledPiece slid = settle(low, slope(42)).settled().get(0);

        assertThat(held.x()).isBetween(-3.0, 1.0);
        assertThat(held.height()).isCloseTo(0.5 / Math.cos(Math.toRadians(20)), within(0.01));
        assertThat(slid.x()).isLessThan(-30);
    }

    /** The cubes of the second spawner land on those of the first. */
    @Test
    void cubesPileUpAndNoCornerIsInsideAnotherCube() throws Exception {
        Spawner tight = cubes(folder, 12).with(Spawner.RADIUS, 0.0);
        Scatter first = settle(tight, FLAT);
        Scatter second = settle(tight.with(Spawner.SEED, 2.0), FLAT, first);
        List<Piece> all =
                Stream.concat(first.pieces().stream(), second.pieces().stream()).toList();

        assertThat(all).hasSize(24).anyMatch(cube -> cube.position().y() > TestScatter.GROUND + 1.2);
        for (Piece cube : all) {
            Matrix4d toCube = cube.placement().invert();
            for (Piece other : others(all, cube)) {
                assertThat(other.position().distance(cube.position())).isGreaterThan(0.98);
                assertThat(vertices(other)
                                .map(corner -> toCube.transformPosition(corner).absolute()))
                        .allMatch(corner -> corner.get(corner.maxComponent()) > 0.48);
            }
        }
    }

    @Test
    void everyPieceOfAHeapLiesOnTheGroundOrOnAnotherAndSinksIntoNone() throws AssetException {
        Terrain beach = slope(5);
        List<Piece> pieces = settle(HEAP, beach).pieces();

        assertThat(pieces).hasSize(40).anyMatch(piece -> clearance(piece, beach) > 0.1);
        assertThat(pieces).map(Piece::kind).containsOnly(PieceKind.DRIFTWOOD, PieceKind.STONE, PieceKind.WEED);
        for (Piece piece : pieces) {
            double gap = others(pieces, piece).stream()
                    .mapToDouble(other -> gap(piece, other))
                    .min()
                    .orElseThrow();
            assertThat(gap).as("the gap to the nearest piece").isGreaterThan(-0.02);
            assertThat(Math.min(gap, clearance(piece, beach)))
                    .as("the gap to its support")
                    .isLessThan(0.02);
            assertThat(clearance(piece, beach))
                    .as("it is only bedded in the sand")
                    .isGreaterThan(-0.2 * piece.length());
        }
    }

    @Test
    void aSeedAlwaysGivesTheSamePiecesAndAnotherSeedOthers() throws AssetException {
        List<SettledPiece> first = settle(HEAP, FLAT).settled();

        assertThat(settle(HEAP.with(Spawner.SEED, 2.0), FLAT).settled()).doesNotContainAnyElementsOf(first);
        assertThat(settle(HEAP, FLAT).settled()).isEqualTo(first);
    }

    @Test
    void aSpawnerWithNoKindsDropsNothing() throws Exception {
        assertThat(settle(cubes(folder, 5).with(Spawner.MODEL_SHARE, 0.0), FLAT).isEmpty())
                .isTrue();
    }

    private static List<Piece> others(List<Piece> pieces, Piece piece) {
        return pieces.stream().filter(other -> !other.equals(piece)).toList();
    }

    private static Stream<Vector3d> vertices(Piece piece) {
        ScatterMesh mesh = piece.shape().mesh();
        Matrix4d placement = piece.placement();
        return IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> placement.transformPosition(mesh.read(vertex, ScatterMesh.POSITION)));
    }

    /** Returns the height of the lowest vertex above the ground, m. */
    private static double clearance(Piece piece, Terrain terrain) {
        return vertices(piece)
                .mapToDouble(vertex -> vertex.y - terrain.height(vertex.x, vertex.z))
                .min()
                .orElseThrow();
    }

    /** Returns the least distance between the capsules of two pieces, m. It is negative if they overlap. */
    private static double gap(Piece first, Piece second) {
        return capsules(first)
                .flatMapToDouble(one ->
                        capsules(second).mapToDouble(other -> axisDistance(one, other) - one.radius() - other.radius()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static Stream<PieceShape.Capsule> capsules(Piece piece) {
        Matrix4d placement = piece.placement();
        return piece.shape().capsules().stream()
                .map(capsule -> new PieceShape.Capsule(
                        placement.transformPosition(capsule.from(), new Vector3d()),
                        placement.transformPosition(capsule.to(), new Vector3d()),
                        piece.length() * capsule.radius()));
    }

    private static double axisDistance(PieceShape.Capsule one, PieceShape.Capsule other) {
        return Math.sqrt(Intersectiond.findClosestPointsLineSegments(
                one.from().x(),
                one.from().y(),
                one.from().z(),
                one.to().x(),
                one.to().y(),
                one.to().z(),
                other.from().x(),
                other.from().y(),
                other.from().z(),
                other.to().x(),
                other.to().y(),
                other.to().z(),
                new Vector3d(),
                new Vector3d()));
    }
}
