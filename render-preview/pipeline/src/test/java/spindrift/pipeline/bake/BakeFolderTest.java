package spindrift.pipeline.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.simulation.TestPresets;

/** Tests how a bake changes its output folder. */
class BakeFolderTest {
    /** A flat sea has few frames. */
    private static final Preset CALM = TestPresets.at(0);

    @TempDir
    Path folder;

    private static Map<String, Integer> contents(Path root) throws IOException {
        Map<String, Integer> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                contents.put(
                        root.relativize(path).toString().replace('\\', '/'),
                        Files.isDirectory(path) ? 0 : Arrays.hashCode(Files.readAllBytes(path)));
            }
        }
        return contents;
    }

    private static BakeSettings part(int first, int last) {
        return TestBakes.SMALL.with(BakeSettings.ATLAS, true).with(BakeSettings.FRAMES, new Pair(first, last));
    }

    @Test
    void frameRangesAddUpToAFullBakeOfAboutTheEstimatedSize() throws Exception {
        BakeExport whole = TestBakes.plan(TestPresets.at(5), part(0, 9999));
        whole.write(folder.resolve("whole"), done -> {});
        TestBakes.write(TestPresets.at(5), part(11, 9999), folder.resolve("parts"));
        assertThat(folder.resolve("parts/low/0010.exr")).doesNotExist();
        TestBakes.write(TestPresets.at(5), part(0, 10), folder.resolve("parts"));
        assertThat(contents(folder.resolve("parts"))).isEqualTo(contents(folder.resolve("whole")));

        try (Stream<Path> paths = Files.walk(folder.resolve("whole"))) {
            List<File> files = paths.map(Path::toFile).filter(File::isFile).toList();
            assertThat(files).hasSize(whole.files());
            assertThat(files.stream().mapToLong(File::length).sum()).isCloseTo(whole.bytes(), withinPercentage(15));
        }
    }

    @Test
    void aNewBakeReplacesTheOldOneAndLeavesOtherFiles() throws Exception {
        TestBakes.write(CALM, TestBakes.SMALL.with(BakeSettings.SETS, 4.0), folder);
        Files.writeString(folder.resolve("fine/0000.exr.meta"), "the engine's");
        Files.writeString(folder.resolve("low/0777.exr"), "the artist's");
        TestBakes.write(CALM, TestBakes.SMALL.with(BakeSettings.FORMAT, ImageFormat.PNG8), folder);
        assertThat(contents(folder).keySet())
                .contains("low/0000.png", "fine/0000.exr.meta", "low/0777.exr")
                .doesNotContain("low/0000.exr", "fine/0000.exr", "finest");
    }

    @Test
    void aBakeThatIsCancelledOrRefusedLeavesTheEarlierOneIntact() throws Exception {
        TestBakes.write(CALM, TestBakes.SMALL, folder);
        Files.writeString(folder.resolve("low-atlas-0.exr"), "the artist's");
        Map<String, Integer> before = contents(folder);

        assertThatThrownBy(() -> TestBakes.plan(TestPresets.at(5), TestBakes.SMALL)
                        .write(folder, done -> {
                            if (done > 0.3) {
                                Thread.currentThread().interrupt();
                            }
                        }))
                .isInstanceOf(InterruptedException.class);
        assertThatThrownBy(() -> TestBakes.write(CALM, part(0, 9999), folder))
                .hasMessageContaining("low-atlas-0.exr already exists");
        assertThatThrownBy(() -> TestBakes.write(TestPresets.at(5), part(0, 3), folder))
                .hasMessageContaining("another bake");
        assertThatThrownBy(() -> TestBakes.write(CALM, part(50, 60), folder)).hasMessageContaining("from 0 to 3");
        assertThat(contents(folder)).isEqualTo(before);
    }

    @Test
    void aFailureWhileMovingFilesRestoresTheOldOnes() throws Exception {
        Files.writeString(folder.resolve("first"), "old");
        Files.writeString(folder.resolve("blocked"), "a file where a folder must go");
        Map<String, Integer> before = contents(folder);
        try (StagingFolder staging = new StagingFolder(folder)) {
            staging.add("first", new byte[] {1});
            staging.add("blocked/second", new byte[] {2});
            assertThatThrownBy(() -> staging.finish(Set.of("first"), Set.of())).isInstanceOf(IOException.class);
        }
        assertThat(contents(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            curves.csv       | notes.txt      | which no bake writes
            low/%04d.exr     | ../%04d.exr    | which no bake writes
            "version": 1     | "version": 2   | newer Spindrift
            spindrift-bake   | other          | not a bake's manifest
            "period"         | "periode"      | seas[0].sets[0].period
            """)
    void anInvalidManifestIsNeitherPlayedNorUsedToDeleteFiles(String ours, String theirs, String reason)
            throws Exception {
        String text =
                new String(TestBakes.plan(CALM, TestBakes.SMALL).manifest().toBytes(), StandardCharsets.UTF_8);
        Files.writeString(folder.resolve("bake.json"), text.replace(ours, theirs));
        assertThatThrownBy(() -> TestBakes.write(CALM, TestBakes.SMALL, folder)).hasMessageContaining(reason);
        assertThatThrownBy(() -> LoadedBake.open(folder)).hasMessageContainingAll("bake.json", reason);
    }

    @Test
    void aBakeWithAFrameMissingIsNotPlayed() throws Exception {
        TestBakes.write(CALM, part(0, 2), folder);
        assertThatThrownBy(() -> LoadedBake.open(folder)).hasMessageContainingAll("0003.exr", "does not exist");
    }

    @Test
    void aGodotBakeOverridesTheDefaultImportersAndKeepsAnyOtherSidecar() throws Exception {
        TestBakes.write(CALM, TestBakes.SMALL, folder);
        assertThat(contents(folder).keySet()).noneMatch(name -> name.endsWith(".import"));
        Files.writeString(folder.resolve("curves.csv.import"), "[remap]\n\nimporter=\"csv_translation\"\n");

        BakeSettings godot = TestBakes.SMALL.with(BakeSettings.ENGINE, TargetEngine.GODOT);
        TestBakes.write(CALM, godot, folder);
        assertThat(folder.resolve("bake.gdshaderinc")).hasSameTextualContentAs(folder.resolve("bake.glsl"));
        assertThat(List.of("curves.csv", "emitters.csv", "emitter-settings.csv", "wind-rms.csv", "bake.glsl"))
                .allSatisfy(file ->
                        assertThat(folder.resolve(file + ".import")).content().contains("importer=\"keep\""));

        String rewritten = "[remap]\r\n\r\nimporter=\"keep\"\r\nuid=\"uid://b1\"\r\n";
        Files.writeString(folder.resolve("curves.csv.import"), rewritten);
        TestBakes.write(CALM.with(Preset.NAME, "Second"), godot, folder);
        assertThat(folder.resolve("curves.csv.import")).hasContent(rewritten);
        assertThat(LoadedBake.open(folder).name()).isEqualTo("Second");
    }
}
