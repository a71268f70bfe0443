package spindrift.pipeline.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;
import spindrift.renderer.codecs.AssimpDecoder;
import spindrift.renderer.scatter.Scatter;
import spindrift.renderer.scatter.ScatterMesh;
import spindrift.renderer.scatter.SpawnerScatter;
import spindrift.renderer.scatter.TestScatter;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.model.Mesh;

class ScatterGltfTest {
    @TempDir
    Path folder;

    private Path export(Spawner spawner, Scatter scatter) throws IOException {
        return Files.write(folder.resolve("scatter.glb"), ScatterGltf.write(new SpawnerScatter(spawner, scatter)));
    }

    private static Mesh read(Path file) throws AssetException {
        return new AssimpDecoder().read(file.toString(), Assertions::fail);
    }

    @Test
    void assimpReadsEveryTriangleBackInItsPlaceInTheWorld() throws Exception {
        Spawner spawner = Spawner.FORM
                .defaults()
                .with(Spawner.POSITION, new Pair(70, -40))
                .with(Spawner.COUNT, 8.0);
        Scatter scatter = TestScatter.settle(spawner, TestScatter.slope(5));

        Mesh read = read(export(spawner, scatter));

        int[] written = scatter.mesh().triangles();
        assertThat(read.parts()).hasSize(1);
        assertThat(read.triangles()).hasSameSizeAs(written);
        for (int i = 0; i < written.length; i++) {
            Vector3d corner = read.position(read.triangles()[i], new Vector3d());
            assertThat(corner.distance(scatter.mesh().read(written[i], ScatterMesh.POSITION)))
                    .isLessThan(0.001);
        }
    }

    @Test
    void cubesStandOnTheGroundInOneMeshThatCarriesTheCullDistance() throws Exception {
        Spawner spawner =
                TestScatter.cubes(folder, 3).with(Spawner.RADIUS, 30.0).with(Spawner.CULL_DISTANCE, 250.0);

        Path file = export(spawner, TestScatter.settle(spawner, TestScatter.slope(0)));

        Mesh read = read(file);
        assertThat(read.triangles()).hasSize(3 * 12 * 3);
        assertThat(read.boundsMin().y()).isCloseTo(TestScatter.GROUND, within(0.01));
        assertThat(read.boundsMax().y()).isCloseTo(TestScatter.GROUND + 1, within(0.01));
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("\"extras\":{\"cullDistance\":250.0}");
    }
}
