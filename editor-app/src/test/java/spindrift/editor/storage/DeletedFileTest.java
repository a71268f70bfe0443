package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

class DeletedFileTest extends StorageTestBase {
    @Test
    void thePresetCountsAsUnsavedAndIsAutosavedUntilItIsSavedAgain() throws IOException, PresetException {
        Path autosaves = folder.resolve("autosave");
        try (Autosave autosave = new Autosave(document, autosaves, warning -> {})) {
            Files.delete(file);
            poll();
            assertThat(document.dirty().getValue()).isTrue();
            autosave.write();
            assertThat(autosaves).isDirectoryContaining("glob:**.json");
        }

        actions.save();
        runFileTasks();
        assertThat(contentOf(file)).isEqualTo(ORIGINAL);
        assertThat(document.dirty().getValue()).isFalse();
        assertThat(dialogs.shown()).isEmpty();
    }

    @Test
    void closingAsksEvenBeforeTheWatcherHasNoticed() throws IOException {
        Files.delete(file);
        dialogs.willAnswer(FileDialogs.Answer.CANCEL);
        actions.confirmDiscardThen(() -> dialogs.showNote("closed", ""));
        runFileTasks();

        assertThat(dialogs.shown()).containsExactly("save");
    }

    @Test
    void aFileThatIsMovedAwayAndBackCountsAsSavedAgain() throws IOException {
        poll();
        Path moved = Files.move(file, folder.resolve("moved.json"));
        poll();
        assertThat(document.dirty().getValue()).isTrue();

        Files.move(moved, file);
        poll();
        assertThat(document.dirty().getValue()).isFalse();
    }

    @Test
    void aFileThatIsDeletedAndRewrittenIsReloadedWithoutAQuestion() throws IOException, PresetException {
        Files.delete(file);
        poll();
        PresetFiles.save(withSunHeight(1.5), file);
        poll();

        assertThat(document.get()).isEqualTo(withSunHeight(1.5));
        assertThat(document.dirty().getValue()).isFalse();
        assertThat(dialogs.shown()).isEmpty();
    }
}
