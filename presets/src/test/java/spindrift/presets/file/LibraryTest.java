package spindrift.presets.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the shipped library, the schema and the parameter reference. */
class LibraryTest {
    private static final Path LIBRARY = Path.of("library");
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(PresetSchema.text());

    @Test
    void theIndexListsEveryFile() throws PresetException {
        assertThat(PresetFolder.presetsAt(LIBRARY.toString()))
                .containsExactlyInAnyOrderElementsOf(Library.names().stream()
                        .map(name -> LIBRARY.resolve(name + ".json"))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("spindrift.presets.file.Library#names")
    void aLibraryPresetIsValidAndInSavedFormat(String name) throws Exception {
        Opened opened = Library.open(name);
        String text = Files.readString(LIBRARY.resolve(name + ".json"));
        assertThat(opened.warnings()).isEmpty();
        assertThat(PresetJson.write(opened.preset())).isEqualTo(text);
        assertThat(SCHEMA.validate(text, InputFormat.JSON)).isEmpty();
    }

    @Test
    void theSchemaAcceptsAFileThatOmitsFields() {
        assertThat(SCHEMA.validate(Samples.example(), InputFormat.JSON)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'force': 13",
                "'sea': {'keys': [{'height': 1}]}",
                "'ships': [{'hull': 'canoe'}]",
                "'water': {'bedColor': 'tan'}"
            })
    void theSchemaRejectsWhatTheReaderRejects(String fields) {
        assertThat(SCHEMA.validate(Samples.with(fields), InputFormat.JSON)).hasSize(1);
    }

    @Test
    void theGeneratedDocsAreUpToDate() throws IOException {
        assertThat(Files.readString(Path.of("../docs/preset.schema.json")))
                .as("bin/spindrift schema")
                .isEqualTo(PresetSchema.text());
        assertThat(Files.readString(Path.of("../docs/parameters.md")))
                .as("bin/spindrift schema --markdown")
                .isEqualTo(ParameterDocs.text());
    }
}
