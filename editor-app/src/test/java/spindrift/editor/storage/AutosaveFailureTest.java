package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import spindrift.presets.file.PresetException;
import spindrift.presets.io.Folders;

/** A file in the place of the autosave folder makes every write fail, as a full disk does. */
class AutosaveFailureTest extends StorageTestBase {
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private Path autosaves;
    private Autosave autosave;

    @BeforeEach
    void blockTheAutosaveFolder() throws IOException {
        autosaves = Files.createFile(folder.resolve("autosave"));
        autosave = new Autosave(document, autosaves, warnings::add);
        actions.setOnRecovered(autosave::replace);
    }

    @AfterEach
    void closeAutosave() {
        autosave.close();
    }

    @Test
    void theRecoveredCopyStaysUntilANewOneIsWritten() throws IOException, PresetException {
        Path crashed = crashWithEdits(withSunHeight(9));
        recoverFrom(crashed);
        autosave.write();
        assertThat(Autosave.findOrphans(crashed)).hasSize(1);

        Files.delete(autosaves);
        autosave.write();
        assertThat(contentOf(fileIn(autosaves, ".json"))).isEqualTo(withSunHeight(9));
        assertThat(crashed).isEmptyDirectory();
    }

    @Test
    void aFailedAutosaveWarnsOnceAndIsRetriedWithNoFurtherEdit() throws IOException, PresetException {
        edit(withSunHeight(9));
        autosave.write();
        autosave.write();
        assertThat(warnings).singleElement().asString().contains("failed", "Save your work");

        Files.delete(autosaves);
        autosave.write();
        assertThat(contentOf(fileIn(autosaves, ".json"))).isEqualTo(withSunHeight(9));
        assertThat(warnings).last().isEqualTo("");
    }

    @Test
    void theRecoveredCopyIsDeletedOnceItsEditsAreSaved() throws IOException, PresetException {
        Path crashed = crashWithEdits(withSunHeight(9));
        recoverFrom(crashed);
        actions.save();
        runFileTasks();
        autosave.close();

        assertThat(contentOf(file)).isEqualTo(withSunHeight(9));
        assertThat(crashed).isEmptyDirectory();
    }

    @Test
    void aDeletedAutosaveFolderIsCreatedAgain() throws IOException, PresetException {
        Files.delete(autosaves);
        edit(withSunHeight(9));
        autosave.write();
        Folders.delete(autosaves);

        edit(withSunHeight(10));
        autosave.write();
        assertThat(contentOf(fileIn(autosaves, ".json"))).isEqualTo(withSunHeight(10));
    }
}
