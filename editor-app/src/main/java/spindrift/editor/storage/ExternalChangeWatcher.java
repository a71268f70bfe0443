package spindrift.editor.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import spindrift.editor.document.Document;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

/** Notices when another program changes the open file. With no edits it is reloaded; with some, the artist is asked. */
public final class ExternalChangeWatcher implements AutoCloseable {
    /** Not an animation, which would keep JavaFX awake sixty times a second. */
    private static final Executor AFTER_A_SECOND =
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Platform::runLater);

    private final Document document;
    private final FileTaskQueue disk;
    private final Executor afterInterval;
    private final Consumer<List<String>> warnings;

    private boolean closed;

    /** Used on the disk's thread alone. */
    private String stamp = "";

    public ExternalChangeWatcher(Document document, FileTaskQueue disk, Consumer<List<String>> warnings) {
        this(document, disk, warnings, AFTER_A_SECOND);
    }

    ExternalChangeWatcher(
            Document document, FileTaskQueue disk, Consumer<List<String>> warnings, Executor afterInterval) {
        this.afterInterval = afterInterval;
        this.document = document;
        this.disk = disk;
        this.warnings = warnings;
        afterInterval.execute(this::look);
    }

    private void look() {
        if (closed) {
            return;
        }
        Optional<Path> file = document.file().getValue();
        Preset saved = document.saved();
        disk.poll(
                () -> file.map(path -> changeOf(path, saved)).orElse(() -> {}),
                then -> {
                    // A save or an open meanwhile has made the comparison stale.
                    if (!closed && file.equals(document.file().getValue()) && saved.equals(document.saved())) {
                        then.run();
                    }
                },
                () -> afterInterval.execute(this::look));
    }

    /** Returns what to do about it. */
    private Runnable changeOf(Path file, Preset saved) {
        String now =
                file + " " + file.toFile().lastModified() + " " + file.toFile().length();
        if (now.equals(stamp)) {
            return () -> {};
        }
        stamp = now;
        try {
            Opened opened = PresetFiles.open(file);
            return PresetFiles.text(opened.preset(), file).equals(PresetFiles.text(saved, file))
                    ? () -> {}
                    : () -> reload(opened, file);
        } catch (PresetException e) {
            return () -> warnings.accept(List.of("Changed on disk, and not reloaded. " + e.getMessage()));
        }
    }

    /** Reloading is a step like any other, so it can be undone. */
    private void reload(Opened opened, Path file) {
        if (!document.dirty().getValue() || disk.dialogs().askToReload(document.title())) {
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
