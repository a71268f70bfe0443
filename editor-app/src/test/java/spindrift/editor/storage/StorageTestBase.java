package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import spindrift.editor.background.InstalledErrorHandler;
import spindrift.editor.document.Document;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.sky.Sky;

/**
 * Sets up a document that is open on a file, with its file actions and its watcher, and no window. File tasks wait in a
 * queue until the test runs them, so each test decides the order of events.
 */
abstract class StorageTestBase {
    static final Preset ORIGINAL = withSunHeight(4);

    @RegisterExtension
    final InstalledErrorHandler errors = new InstalledErrorHandler();

    private final Queue<Runnable> fileTasks = new ArrayDeque<>();
    private final Queue<Runnable> duePolls = new ArrayDeque<>();

    final ScriptedDialogs dialogs = new ScriptedDialogs();
    final FileTaskQueue queue = new FileTaskQueue(fileTasks::add, Runnable::run, dialogs);

    @TempDir
    Path folder;

    Path file;
    Document document;
    FileActions actions;

    @BeforeEach
    void openFile() throws IOException, PresetException {
        file = Files.createDirectory(folder.resolve("seas")).resolve("sea.json");
        PresetFiles.save(ORIGINAL, file);
        document = new Document(PresetFiles.open(file));
        actions = new FileActions(document, new EditorSettings(folder.resolve("settings"), Runnable::run), queue);
        new ExternalChangeWatcher(document, queue, actions::isSaving, warnings -> {}, duePolls::add);
    }

    static Preset withSunHeight(double degrees) {
        return Preset.defaults().update(Preset.SKY, sky -> sky.with(Sky.SUN_HEIGHT, degrees));
    }

    static Preset contentOf(Path file) throws PresetException {
        return PresetFiles.open(file).preset();
    }

    void edit(Preset preset) {
        document.apply("Edit", preset);
    }

    /** Returns a new folder with the autosave that a crash at this moment would leave. */
    Path crashWithEdits(Document edited, Preset edits) throws IOException {
        Path live = Files.createTempDirectory(folder, "live");

        try (Autosave autosave = new Autosave(edited, live, warnings -> {})) {
            edited.apply("Edit", edits);
            autosave.write();
            return copyOf(live);
        }
    }

    Path copyOf(Path source) throws IOException {
        Path copy = Files.createTempDirectory(folder, "copy");
        for (Path each : filesIn(source)) {
            Files.copy(each, copy.resolve(each.getFileName()));
        }
        return copy;
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    static Path fileIn(Path folder, String extension) throws IOException {
        return filesIn(folder).stream()
                .filter(each -> each.toString().endsWith(extension))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the autosave folder of another window on the same file, which crashed with these edits. */
    Path crashWithEdits(Preset edits) throws IOException, PresetException {
        return crashWithEdits(new Document(PresetFiles.open(file)), edits);
    }

    void recoverFrom(Path autosaves) {
        dialogs.willAnswer(FileDialogs.Answer.KEEP);
        actions.offerRecovery(autosaves);
        runFileTasks();
    }

    /** Runs the queued file tasks, and those that they lead to. */
    void runFileTasks() {
        while (!fileTasks.isEmpty()) {
            fileTasks.remove().run();
        }
    }

    /** Lets the watcher's interval pass, so that its next check is queued. */
    void startPoll() {
        assertThat(duePolls).as("the watcher's next poll").hasSize(1);
        duePolls.remove().run();
    }

    void poll() {
        startPoll();
        runFileTasks();
    }
}
