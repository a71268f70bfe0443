package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

class SaveConflictTest extends StorageTestBase {
    private static final Preset OURS = withSunHeight(9);
    private static final Preset THEIRS = withSunHeight(1.5);

    private void save(Object... answers) {
        dialogs.willAnswer(answers);
        actions.save();
        runFileTasks();
    }

    @Test
    void aSaveAsksAboutAChangeThatTheWatcherHasNotSeen() throws PresetException {
        edit(OURS);
        PresetFiles.save(THEIRS, file);

        save(false);
        assertThat(contentOf(file)).isEqualTo(THEIRS);
        assertThat(document.dirty().getValue()).isTrue();

        save(true);
        assertThat(contentOf(file)).isEqualTo(OURS);
        assertThat(document.dirty().getValue()).isFalse();
        assertThat(dialogs.shown()).containsExactly("overwrite", "overwrite");
    }

    @Test
    void aSaveAfterRecoveryAsksAboutAChangeSinceTheCrash() throws IOException, PresetException {
        Path crashed = crashWithEdits(OURS);
        PresetFiles.save(THEIRS, file);
        recoverFrom(crashed);
        poll();

        save(false);
        assertThat(contentOf(file)).isEqualTo(THEIRS);
        save(true);
        assertThat(contentOf(file)).isEqualTo(OURS);
        edit(withSunHeight(10));
        save();
        assertThat(dialogs.shown()).containsExactly("recover", "overwrite", "overwrite");
    }

    @Test
    void theConflictOutlastsASecondCrash() throws IOException, PresetException {
        Path crashed = crashWithEdits(OURS);
        PresetFiles.save(THEIRS, file);
        recoverFrom(crashed);
        Path crashedAgain = crashWithEdits(document, withSunHeight(10));
        document.load(PresetFiles.open(file));
        recoverFrom(crashedAgain);

        save(false);
        assertThat(contentOf(file)).isEqualTo(THEIRS);
    }

    @Test
    void aSaveAfterRecoveryDoesNotAskIfTheFileIsUnchanged() throws IOException, PresetException {
        recoverFrom(crashWithEdits(OURS));
        save();

        assertThat(dialogs.shown()).containsExactly("recover");
        assertThat(contentOf(file)).isEqualTo(OURS);
    }

    @Test
    void aSaveAsksAboutAFileThatNoLongerParses() throws IOException {
        edit(OURS);
        Files.writeString(file, "<<<<<<< a merge in progress");
        save(false);

        assertThat(file).hasContent("<<<<<<< a merge in progress");
    }

    @Test
    void twoSavesInQuickSuccessionDoNotConflict() throws PresetException {
        edit(OURS);
        actions.save();
        edit(withSunHeight(10));
        save();

        assertThat(dialogs.shown()).isEmpty();
        assertThat(contentOf(file)).isEqualTo(withSunHeight(10));
    }

    @Test
    void theWatcherWaitsForASaveAndThenOffersToReload() throws PresetException {
        edit(OURS);
        PresetFiles.save(THEIRS, file);
        startPoll();
        save(false);
        assertThat(dialogs.shown()).containsExactly("overwrite");

        dialogs.willAnswer(true);
        poll();
        assertThat(document.get()).isEqualTo(THEIRS);
    }

    @Test
    void cancellingTheOverwriteAlsoCancelsClosing() throws PresetException {
        edit(OURS);
        PresetFiles.save(THEIRS, file);
        dialogs.willAnswer(FileDialogs.Answer.KEEP, false);
        actions.confirmDiscardThen(() -> dialogs.showNote("closed", ""));
        runFileTasks();

        assertThat(dialogs.shown()).containsExactly("save", "overwrite");
    }
}
