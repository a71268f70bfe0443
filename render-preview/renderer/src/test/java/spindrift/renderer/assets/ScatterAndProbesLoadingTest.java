package spindrift.renderer.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.PieceKind;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.coast.Spawner;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.Parameter;
import spindrift.renderer.scatter.Scatter;
import spindrift.renderer.scatter.ScatterMesh;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;

class ScatterAndProbesLoadingTest {
    private static final Spawner SPAWNER = Spawner.FORM.defaults().with(Spawner.COUNT, 12.0);
    private static final ProbeBox BOX =
            ProbeBox.FORM.defaults().with(ProbeBox.PROBES_X, 16.0).with(ProbeBox.PROBES_Z, 16.0);

    /** The tests share the loader and the heightmap, so that the land is made once. */
    private static final SceneAssetLoader LOADER = new SceneAssetLoader();

    @TempDir
    static Path folder;

    private static Preset beach;

    @BeforeAll
    static void writeHeightmap() throws IOException {
        beach = TestPresets.withCoast(
                TestPresets.empty(0), TestImages.png(folder.resolve("beach.png"), 2, 2, (x, y) -> y), 200, -2, 4);
    }

    private static <T> Preset with(Parameter<Coast, List<T>> list, T entry) {
        return beach.update(Preset.COAST, coast -> coast.map(land -> land.with(list, List.of(entry))));
    }

    private static SceneAssets load(Preset preset) {
        return LOADER.load(SceneAssets.Request.of(preset));
    }

    private static Scatter scatterOf(SceneAssets assets) {
        return assets.scatterAndProbes().scatters().get(0).scatter();
    }

    private static List<Vector3d> positions(Scatter scatter) {
        return IntStream.range(0, scatter.mesh().vertexCount())
                .mapToObj(vertex -> scatter.mesh().read(vertex, ScatterMesh.POSITION))
                .toList();
    }

    @Test
    void aBakeIsSavedAndGivesTheSameMeshWhateverTheSeed() throws PresetException {
        Scatter settled = scatterOf(load(with(Coast.SPAWNERS, SPAWNER)));
        Spawner baked = SPAWNER.with(Spawner.BAKED, settled.settled()).with(Spawner.SEED, 9.0);
        Path file = folder.resolve("baked.json");
        load(with(Coast.SPAWNERS, SPAWNER.with(Spawner.COUNT, 1.0)));

        PresetFiles.save(with(Coast.SPAWNERS, baked), file);
        Scatter reopened = scatterOf(load(PresetFiles.open(file).preset()));

        assertThat(reopened.settled()).hasSize(12).isEqualTo(settled.settled());
        assertThat(positions(reopened)).isEqualTo(positions(settled));
    }

    @Test
    void aBakedPieceWithNoRotationIsRefusedWithItsPath() {
        assertThatThrownBy(() -> TestPresets.fromJson(
                        "'coast': {'spawners': [{'baked': [['stone', 0, 1, 0, 0, 0, 0, 0, 0, 0]]}]}"))
                .cause()
                .hasMessageContainingAll("coast.spawners[0].baked[0]", "quaternion");
    }

    @Test
    void aMissingOrBrokenModelIsNamedAndTheOtherKindsStillSettle() throws IOException {
        Path missing = folder.resolve("missing.glb");
        Path broken = Files.writeString(folder.resolve("broken.glb"), "This is not a model.");

        for (Path model : List.of(missing, broken)) {
            SceneAssets assets = load(with(Coast.SPAWNERS, SPAWNER.with(Spawner.MODEL, model.toString())));

            assertThat(assets.problems())
                    .singleElement()
                    .asString()
                    .startsWith(model + ": not used as the scattered model: ")
                    .doesNotContain("Exception");
            assertThat(scatterOf(assets).settled()).isNotEmpty().noneMatch(piece -> piece.kind() == PieceKind.MODEL);
        }
    }

    @Test
    void probesComeCoarseFirstWithRisingProgress() {
        load(beach);
        List<ScatterAndProbes> soFar = new ArrayList<>();

        SceneAssets done = LOADER.load(
                SceneAssets.Request.of(with(Coast.PROBE_BOXES, BOX)),
                assets -> soFar.add(assets.get().scatterAndProbes()));

        assertThat(soFar)
                .map(each -> each.progress().orElseThrow().fraction())
                .isSorted()
                .startsWith(0.0);
        assertThat(soFar.get(soFar.size() - 1).occlusion().grids())
                .map(grid -> grid.layout().columns())
                .containsExactly(4);
        assertThat(done.scatterAndProbes().occlusion().grids())
                .map(grid -> grid.layout().columns())
                .containsExactly(16);
        assertThat(done.scatterAndProbes().progress()).isEmpty();
    }

    @Test
    void settlingThatWasCancelledGivesTheSamePiecesLater() {
        Preset preset = with(Coast.SPAWNERS, SPAWNER);
        List<SettledPiece> expected = scatterOf(load(preset)).settled();
        load(beach);

        assertThatThrownBy(() -> LOADER.load(SceneAssets.Request.of(preset), soFar -> {
                    assertThat(scatterOf(soFar.get()).settled())
                            .as("the falling pieces")
                            .allMatch(piece -> piece.height() > 2);
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(scatterOf(load(preset)).settled()).isEqualTo(expected);
    }
}
