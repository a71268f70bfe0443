package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.ship.Forward;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.simulation.TestImages;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShape;
import spindrift.simulation.ship.hull.HullShapeCache;

class AssimpDecoderTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    /**
     * Returns a barge, 20 × 6 m and 4 m deep, whose last 4 m along +X narrow to a bow; and a thin mast. The keel is at
     * −1.5 m.
     */
    private Path barge() throws IOException {
        StringBuilder obj = new StringBuilder("mtllib barge.mtl\nusemtl planks\nvt 0 0\n");
        for (String y : List.of("-1.5", "2.5")) {
            Stream.of("-10 Y -3", "6 Y -3", "10 Y 0", "6 Y 3", "-10 Y 3")
                    .forEach(corner ->
                            obj.append("v ").append(corner.replace("Y", y)).append('\n'));
        }
        obj.append("v 0 2.5 0\nv 0.2 2.5 0\nv 0 20 0\nf 11 12 13\nf 1 2 3 4 5\nf 10 9 8 7 6\n");
        for (int i = 1; i <= 5; i++) {
            obj.append("f " + i + " " + (i + 5) + " " + (i % 5 + 6) + " " + (i % 5 + 1) + "\n");
        }
        Files.writeString(folder.resolve("barge.mtl"), "newmtl planks\nKd 1 1 1\nmap_Kd C:\\art\\planks.png\n");
        return Files.writeString(folder.resolve("barge.OBJ"), obj);
    }

    private HullShape build(UnaryOperator<Ship> change) throws Exception {
        String file = barge().toString().replace('\\', '/');
        Ship ship = Ship.FORM.defaults().update(Ship.MODEL, model -> model.with(ShipModel.FILE, file));
        return new HullShapeCache()
                .shapeOf(change.apply(ship), Map.of(file, new AssimpDecoder().read(file, warnings::add)));
    }

    @Test
    void theHullIsFoundAndMeasuredAndItsBowTurnedForward() throws Exception {
        HullShape build = build(ship -> ship);
        HullDimensions dimensions = build.dimensions();

        assertThat(new double[] {dimensions.length(), dimensions.beam(), dimensions.draught(), dimensions.freeboard()})
                .containsExactly(new double[] {20, 6, 1.5, 2.5}, within(0.2));
        assertThat(dimensions.volume()).isCloseTo((16 * 6 + 4 * 3) * 1.5, withinPercentage(3));
        assertThat(build.meshToShip().transformPosition(new Vector3d(10, 0, 0)).distance(0, 0, -10))
                .isLessThan(0.01);
    }

    @Test
    void theLengthForwardAndWaterlineSettingsAreApplied() throws Exception {
        HullShape build = build(ship -> ship.with(Ship.LENGTH, 40.0)
                .update(
                        Ship.MODEL,
                        model -> model.with(ShipModel.FORWARD, Forward.MINUS_X).with(ShipModel.WATERLINE, 5.0)));

        assertThat(build.meshToShip()
                        .transformPosition(new Vector3d(10, -1.5, 0))
                        .distance(0, -5, 20))
                .isLessThan(0.01);
    }

    @Test
    void aMissingTextureIsAWarningUntilItIsBesideTheModel() throws Exception {
        build(ship -> ship);
        assertThat(warnings).singleElement().asString().contains("planks.png");

        warnings.clear();
        TestImages.png(folder.resolve("planks.png"), 3, 2, (x, y) -> 0.5);
        Mesh mesh = build(ship -> ship).model().orElseThrow().mesh();
        assertThat(warnings).isEmpty();
        assertThat(mesh.parts().get(0).material().texture().orElseThrow().pixels())
                .containsOnly(0xff808080);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ship.gltf", "ship.glb", "ship.obj", "ship.fbx", "ship.blend"})
    void aFileThatIsNotAModelIsRefused(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "This is a letter, and no ship at all.\n");

        assertThatThrownBy(() -> new AssimpDecoder().read(file.toString(), warnings::add))
                .isInstanceOf(AssetException.class);
    }

    @Test
    void aPointCloudIsRefusedForHavingNoTriangles() throws IOException {
        Path file = Files.writeString(folder.resolve("scan.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\n");

        assertThatThrownBy(() -> new AssimpDecoder().read(file.toString(), warnings::add))
                .hasMessageContaining("no triangles");
    }
}
