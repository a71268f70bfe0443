package spindrift.pipeline.bake.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.pipeline.bake.BakeSettings;
import spindrift.pipeline.bake.TestBakes;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.preview.Quality;
import spindrift.renderer.RenderTestBase;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/** Tests playing a bake of the keys at forces 5 and 8, at the forces between them. */
class BlendedBakeTest extends RenderTestBase {
    private static final Preset PRESET = TestPresets.withSea(
            TestPresets.at(6.5),
            Sea.KEYS.keys(),
            List.of(TestPresets.at(5).seaState(), TestPresets.at(8).seaState()));

    @TempDir
    static Path folder;

    private static LoadedBake bake;
    private static WorldAssets playing;

    @BeforeAll
    static void bakeOnce() throws Exception {
        TestBakes.write(PRESET, TestBakes.SMALL.with(BakeSettings.EVERY_KEY, true), folder);
        bake = LoadedBake.open(folder);
        playing = WorldAssets.of(PRESET).withBake(bake);
    }

    private static WaveField shipsWaves(double force) {
        WaveField waves = WaveField.forPhysics();
        waves.setSpectrum(new WaveSpectrum(bake.seaOf(PRESET.atForce(force)), Quality.DRAFT));
        waves.setTime(3.3);
        return waves;
    }

    @Test
    void shipsFloatOnTheKeysTimesTheirWeightsInTheCurves() throws Exception {
        String[] row = Files.readAllLines(folder.resolve("curves.csv")).stream()
                .filter(line -> line.startsWith("6.5,"))
                .findFirst()
                .orElseThrow()
                .split(",", -1);
        Vector3d expected = shipsWaves(5)
                .displacement(12, -7, new Vector3d())
                .mul(Double.parseDouble(row[row.length - 2]))
                .fma(Double.parseDouble(row[row.length - 1]), shipsWaves(8).displacement(12, -7, new Vector3d()));
        assertThat(shipsWaves(6.5).displacement(12, -7, new Vector3d()).distance(expected))
                .isLessThan(1e-5);
        assertThat(bake.forcesFor(6.5)).containsExactly(5.0, 8.0);
        assertThat(bake.forcesFor(8)).containsExactly(8.0);
        assertThat(bake.forcesFor(0)).containsExactly(5.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 5.52, 6.5, 7.77, 8})
    void theBlendHasThePresetsWaveHeight(double force) {
        WaveField waves = shipsWaves(force);
        Random random = new Random(16);
        double meanSquare = IntStream.range(0, 5000)
                .mapToDouble(i -> Math.pow(waves.height(random.nextDouble(5000), random.nextDouble(5000)), 2))
                .average()
                .orElseThrow();
        assertThat(4 * Math.sqrt(meanSquare)).isCloseTo(PRESET.atForce(force).waveHeight(), withinPercentage(6));
    }

    @Test
    void theViewportDrawsTheBlendAndKeepsItsFoamWhileTheForceChanges() {
        Preset empty = PRESET.with(Preset.SHIPS, List.of());
        World world = new World(empty, playing, Quality.NORMAL, 2, SeekMode.NORMAL);
        double cover = world.surface().whitecapCover();
        world.advance(empty.atForce(6.6), 2.02);
        assertThat(world.surface().whitecapCover()).isPositive().isCloseTo(cover, withinPercentage(10));

        Camera camera = new Camera(CameraMode.ORBIT, 20, -50, 25, 0, 0);
        draw(world, camera);
        BakePlaybackTest.assertOnTheSurface(renderer.readGBuffer(), world, camera);
    }

    @Test
    void damagedWeightsAreAnErrorAndWithNoneTheNearestKeyPlays(@TempDir Path other) throws Exception {
        Path file = other.resolve("curves.csv");
        List<Double> keys = List.of(5.0, 8.0);
        assertThat(KeyWeights.read(file, keys).at(7)).containsExactly(0, 1);
        Files.writeString(file, "force,weight-5,weight-8\n5,1,0\n8,NaN\n");
        assertThatThrownBy(() -> KeyWeights.read(file, keys)).hasMessageContainingAll("curves.csv", "line 3");
        Files.writeString(file, "force,weight-5\n");
        assertThatThrownBy(() -> KeyWeights.read(file, keys)).hasMessageContaining("no column weight-8");
    }
}
