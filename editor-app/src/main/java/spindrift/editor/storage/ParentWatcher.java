package spindrift.editor.storage;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import spindrift.editor.document.Document;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.simulation.assets.FileVersion;

/** Passes changes in the files of the open preset's parent and earlier ancestors on to the document. */
public final class ParentWatcher implements AutoCloseable {
    private final Document document;
    private final FileTaskQueue fileTasks;
    private final Consumer<String> onWarning;
    private final Executor afterInterval;
    private List<FileVersion> handled = List.of();
    private boolean closed;

    /** The versions of the ancestors' files, and the action that deals with them. */
    private record Observation(List<FileVersion> versions, Runnable response) {}

    /** {@code onWarning} gets a message when the parent cannot be read, and an empty string when it can again. */
    public ParentWatcher(Document document, FileTaskQueue fileTasks, Consumer<String> onWarning) {
        this(document, fileTasks, onWarning, ExternalChangeWatcher.AFTER_A_SECOND);
    }

    ParentWatcher(Document document, FileTaskQueue fileTasks, Consumer<String> onWarning, Executor afterInterval) {
        this.document = document;
        this.fileTasks = fileTasks;
        this.onWarning = onWarning;
        this.afterInterval = afterInterval;
        afterInterval.execute(this::poll);
    }

    private void poll() {
        if (closed) {
            return;
        }
        List<String> files = document.get().ancestorFiles();
        List<FileVersion> known = handled;
        fileTasks.poll(
                () -> observe(files, known),
                found -> {
                    // A drag holds the preset from before it began, and would undo the update.
                    if (found.isPresent()
                            && !closed
                            && !document.isEditing()
                            && files.equals(document.get().ancestorFiles())) {
                        handled = found.get().versions;
                        found.get().response.run();
                    }
                },
                () -> afterInterval.execute(this::poll));
    }

    /** Returns empty if no file has changed. */
    private Optional<Observation> observe(List<String> files, List<FileVersion> known) {
        List<FileVersion> versions = files.stream().map(FileVersion::of).toList();
        return versions.equals(known) ? Optional.empty() : Optional.of(new Observation(versions, responseTo(files)));
    }

    private Runnable responseTo(List<String> files) {
        if (files.isEmpty()) {
            return () -> onWarning.accept("");
        }
        try {
            Preset parent = PresetFiles.openReference(files.get(0)).preset();
            return () -> {
                onWarning.accept("");
                document.updateParent(files.get(0), parent);
            };
        } catch (PresetException e) {
            return () -> onWarning.accept(
                    "The parent cannot be opened, so its last values are shown. Restore it, or choose another parent or detach. "
                            + e.getMessage());
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
