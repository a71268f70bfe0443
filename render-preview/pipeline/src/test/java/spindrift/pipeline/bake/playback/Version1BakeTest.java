package spindrift.pipeline.bake.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import tools.jackson.databind.json.JsonMapper;

/** Opens a bake of a calm sea that Spindrift 0.1.0 wrote for Unreal. It must never be regenerated. */
class Version1BakeTest {
    private static final Path FOLDER = Path.of("src/test/resources/version-1-bake");
    private static final Path MANIFEST = FOLDER.resolve(Manifest.FILE);

    @Test
    void theManifestKeepsEveryValueAndListsEveryFile() throws Exception {
        Manifest manifest = Manifest.open(MANIFEST);

        assertThat(JsonMapper.shared().readTree(manifest.toBytes()))
                .isEqualTo(JsonMapper.shared().readTree(MANIFEST));
        try (Stream<Path> paths = Files.walk(FOLDER)) {
            assertThat(paths.filter(path -> Files.isRegularFile(path) && !path.equals(MANIFEST)))
                    .map(path -> FOLDER.relativize(path).toString().replace(File.separatorChar, '/'))
                    .containsExactlyInAnyOrderElementsOf(manifest.files().toList());
        }
    }

    @Test
    void itOpensForPlaybackAndDecodesToAFlatSea() throws Exception {
        LoadedBake bake = LoadedBake.open(FOLDER);

        assertThat(bake.name()).isEqualTo("Small bake");
        assertThat(bake.forcesFor(7)).containsExactly(0.0);
        List<Manifest.WaveSet> sets = Manifest.open(MANIFEST).seas().get(0).sets();
        assertThat(sets).hasSize(2);
        for (Manifest.WaveSet set : sets) {
            float[] texels = new BakedFrameReader(FOLDER, set, TargetEngine.UNREAL).frame(set.frames() - 1);
            // Without the manifest's offset, scale and units, the mid-grey texels would not decode to zero.
            assertThat(texels).containsExactly(new float[4 * set.size() * set.size()], within(1e-6f));
        }
    }

    @Test
    void itsEmitterTablesImport() throws Exception {
        List<Emitter> emitters = EmitterCsv.merge(List.of(), EmitterCsv.open(FOLDER.resolve("emitters.csv")), -1);

        assertThat(emitters).map(emitter -> emitter.get(Emitter.NAME)).containsExactly("Bell");
        assertThat(emitters.get(0).get(Emitter.TABLE))
                .containsExactly(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2, 6));
    }
}
