package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

class FileTaskErrorsTest extends StorageTestBase {
    @Test
    void anUnexpectedExceptionIsReportedAndShownAndLaterTasksRun() throws InterruptedException {
        List<String> results = new ArrayList<>();
        queue.<String>run(
                "Could not save",
                () -> {
                    throw new IllegalStateException("broken");
                },
                results::add);
        queue.run("Could not open", () -> "opened", results::add);
        runFileTasks();

        assertThat(errors.nextMessage()).contains("broken");
        assertThat(dialogs.shown()).singleElement().asString().contains("Could not save", "broken");
        assertThat(results).containsExactly("opened");
    }

    @Test
    void theWatcherCarriesOnAfterAnException() throws PresetException, InterruptedException {
        edit(withSunHeight(9));
        PresetFiles.save(withSunHeight(1.5), file);
        // The question has no answer in the script, so asking it throws.
        poll();
        assertThat(errors.nextMessage()).contains("reload");

        PresetFiles.save(withSunHeight(2.25), file);
        dialogs.willAnswer(true);
        poll();
        assertThat(document.get()).isEqualTo(withSunHeight(2.25));
    }

    @Test
    void theAutosaveCarriesOnAfterAnException() throws IOException, InterruptedException {
        Path blocked = Files.createFile(folder.resolve("autosave"));
        Autosave autosave = new Autosave(document, blocked, message -> {
            if (!message.isEmpty()) {
                throw new IllegalStateException("broken");
            }
        });
        try (autosave) {
            edit(withSunHeight(9));
            assertThat(errors.nextMessage()).contains("Error in autosave", "broken");

            Files.delete(blocked);
            edit(withSunHeight(10));
            for (int wait = 0; wait < 400 && !Files.isDirectory(blocked); wait++) {
                Thread.sleep(50);
            }
            assertThat(blocked).isDirectory();
        }
    }
}
