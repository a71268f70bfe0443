package spindrift.presets.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;

class PresetFilesTest {
    private static final Preset CALM = Preset.defaults().with(Preset.FORCE, 0.0);

    @TempDir
    Path folder;

    @Test
    void aSaveReplacesTheFileAndLeavesNoTemporaryFile() throws Exception {
        Path file = Files.writeString(folder.resolve("my sea.JSON"), "old");
        PresetFiles.save(CALM, file);
        assertThat(PresetFiles.find(file.toString()).preset()).isEqualTo(CALM);
        assertThat(folder.toFile().list()).containsExactly("my sea.JSON");
    }

    @Test
    void aNewerVersionIsNeverOverwritten() throws IOException {
        String newer = "{\"format\": \"spindrift\", \"version\": 3}";
        Path file = Files.writeString(folder.resolve("newer.json"), newer);
        assertThatThrownBy(() -> PresetFiles.save(CALM, file)).hasMessageContaining("newer Spindrift");
        assertThat(file).hasContent(newer);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
    void aSaveThroughALinkKeepsTheLink() throws Exception {
        Path file = Files.writeString(folder.resolve("real.json"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        PresetFiles.save(CALM, link);
        assertThat(link).isSymbolicLink();
        assertThat(PresetFiles.open(file).preset()).isEqualTo(CALM);
    }

    @Test
    void fileErrorsNameTheirCause() throws IOException {
        Path huge = Files.write(folder.resolve("huge.json"), new byte[9 << 20]);
        assertThatThrownBy(() -> PresetFiles.open(huge)).hasMessageContaining("8 MiB");
        assertThatThrownBy(() -> PresetFiles.open(folder)).hasMessageContaining("a folder");
        assertThatThrownBy(() -> PresetFiles.find("no-such"))
                .hasMessageContaining("no such file")
                .hasMessageContaining("open-sea");
        assertThatThrownBy(() -> PresetFiles.save(CALM, folder.resolve("gone/sea.json")))
                .hasMessageContaining("folder does not exist");
    }

    @Test
    void aFileReferenceStillResolvesAfterASaveElsewhere() throws Exception {
        Path first = Files.writeString(folder.resolve("bay.json"), Samples.example());
        Path second = Files.createDirectory(folder.resolve("copies")).resolve("bay.json");
        Preset opened = PresetFiles.open(first).preset();

        PresetFiles.save(opened, second);

        assertThat(second).content().contains("\"../maps/north shore.png\"");
        assertThat(PresetFiles.open(second).preset()).isEqualTo(opened);
        assertThat(Path.of(opened.get(Preset.COAST).orElseThrow().get(Coast.HEIGHTMAP)))
                .isEqualTo(folder.toRealPath().resolve("maps/north shore.png"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anotherSystemsDriveSurvivesASave() throws Exception {
        Path file =
                Files.writeString(folder.resolve("bay.json"), Samples.example().replace("maps/", "D:\\\\maps\\\\"));

        PresetFiles.save(PresetFiles.open(file).preset(), file);

        assertThat(file).content().contains("\"D:/maps/north shore.png\"");
    }
}
