package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetJson;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ReleasedAutosaveTest extends StorageTestBase {
    private static final Path FIXTURES = Path.of("src/test/resources/release-0.1.0");

    @ParameterizedTest
    @CsvSource({"autosave-with-file, /home/artist/seas/gale.json", "autosave-without-file,"})
    void everyValueIsRecovered(String fixture, Path editedFile) throws IOException {
        Path autosaves = copyOf(FIXTURES.resolve(fixture));
        ObjectNode written = (ObjectNode) JsonMapper.shared().readTree(fileIn(autosaves, ".json"));
        assertThat(written.path("version").intValue()).isEqualTo(1);
        assertThat(Autosave.findOrphans(autosaves))
                .map(Autosave.Orphan::file)
                .containsExactly(Optional.ofNullable(editedFile));

        recoverFrom(autosaves);

        assertThat(document.dirty().getValue()).isTrue();
        assertThat(document.get().get(Preset.NAME)).isEqualTo("Große See");
        assertThat(document.get().get(Preset.FORCE)).isEqualTo(9.25);
        assertHasEveryValue(
                JsonMapper.shared().readTree(PresetJson.write(document.get())), written.put("version", 2), "");
    }

    @Test
    void savingAsksBecauseTheEditedVersionOfTheFileWasNotRecorded() throws IOException, PresetException {
        Path autosaves = copyOf(FIXTURES.resolve("autosave-with-file"));
        Files.writeString(fileIn(autosaves, ".path"), file.toString());
        recoverFrom(autosaves);

        dialogs.willAnswer(true);
        actions.save();
        runFileTasks();

        assertThat(dialogs.shown()).containsExactly("recover", "overwrite");
        assertThat(contentOf(file).get(Preset.FORCE)).isEqualTo(9.25);
    }

    /** {@code actual} may have more keys, so that a new parameter does not fail the test. */
    private static void assertHasEveryValue(JsonNode actual, JsonNode expected, String path) {
        if (expected.isObject()) {
            expected.forEachEntry((key, value) -> assertHasEveryValue(actual.path(key), value, path + "." + key));
        } else if (expected.isArray()) {
            assertThat(actual.size()).as(path).isEqualTo(expected.size());
            for (int i = 0; i < expected.size(); i++) {
                assertHasEveryValue(actual.path(i), expected.get(i), path + "[" + i + "]");
            }
        } else {
            assertThat(actual.toString()).as(path).isEqualTo(expected.toString());
        }
    }
}
