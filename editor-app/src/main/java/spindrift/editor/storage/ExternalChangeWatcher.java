package spindrift.editor.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import spindrift.editor.document.Document;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

/**
 * Detects when another program changes or deletes the open file. A changed file is reloaded, after a question if there
 * are unsaved edits.
 */
public final class ExternalChangeWatcher implements AutoCloseable {
    /** This is not an animation timer, because that would wake JavaFX sixty times a second. */
    static final Executor AFTER_A_SECOND = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Platform::runLater);

    private final Document document;
    private final FileTaskQueue fileTasks;
    private final BooleanSupplier saving;
    private final Executor afterInterval;
    private final Consumer<List<String>> warnings;

    private boolean closed;

    /** The stamp of the last version of the file that was dealt with. */
    private String handledStamp = "";

    /** A version of the file, identified by its path, time and size, and the action that deals with it. */
    private record Observation(String stamp, Runnable response) {}

    /** While {@code saving} is true the watcher does nothing, because a save checks the file itself. */
    public ExternalChangeWatcher(
            Document document, FileTaskQueue fileTasks, BooleanSupplier saving, Consumer<List<String>> warnings) {
        this(document, fileTasks, saving, warnings, AFTER_A_SECOND);
    }

    ExternalChangeWatcher(
            Document document,
            FileTaskQueue fileTasks,
            BooleanSupplier saving,
            Consumer<List<String>> warnings,
            Executor afterInterval) {
        this.afterInterval = afterInterval;
        this.document = document;
        this.fileTasks = fileTasks;
        this.saving = saving;
        this.warnings = warnings;
        afterInterval.execute(this::poll);
    }

    private void poll() {
        if (closed) {
            return;
        }
        Optional<Path> file = document.file().getValue();
        Preset saved = document.saved();
        // A file that is moved away and back again has its old stamp.
        String knownStamp = document.fileMissing().getValue() ? "" : handledStamp;
        fileTasks.poll(
                () -> file.flatMap(path -> observe(path, saved, knownStamp)),
                found -> {
                    // A save or an open in the meantime makes the comparison stale.
                    boolean current = file.equals(document.file().getValue()) && saved.equals(document.saved());
                    if (found.isPresent() && current && !closed && !saving.getAsBoolean()) {
                        handledStamp = found.get().stamp();
                        found.get().response().run();
                    }
                },
                () -> afterInterval.execute(this::poll));
    }

    /** Returns empty if the file's stamp has not changed. */
    private Optional<Observation> observe(Path file, Preset saved, String knownStamp) {
        String stamp =
                file + " " + file.toFile().lastModified() + " " + file.toFile().length();
        return stamp.equals(knownStamp)
                ? Optional.empty()
                : Optional.of(new Observation(stamp, responseTo(file, saved)));
    }

    private Runnable responseTo(Path file, Preset saved) {
        if (!Files.exists(file)) {
            return () -> document.setFileMissing(true);
        }
        try {
            Opened opened = PresetFiles.open(file);
            boolean unchanged = PresetDigest.of(opened.preset(), file).equals(PresetDigest.of(saved, file));
            return unchanged ? () -> document.setFileMissing(false) : () -> reload(opened, file);
        } catch (PresetException e) {
            return () -> warnings.accept(List.of("Changed on disk, and not reloaded. " + e.getMessage()));
        }
    }

    /** Reloads the file as an undoable step. */
    private void reload(Opened opened, Path file) {
        if (document.get().equalsApartFromForce(document.saved())
                || fileTasks.dialogs().askToReload(document.title())) {
            document.apply("Reload", opened.preset());
            warnings.accept(opened.warnings());
        }
        document.markSaved(opened.preset(), file);
    }

    @Override
    public void close() {
        closed = true;
    }
}
