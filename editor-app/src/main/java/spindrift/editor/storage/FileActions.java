package spindrift.editor.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import spindrift.editor.document.Document;
import spindrift.presets.ParentPreset;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.Opened;
import spindrift.presets.file.ParentException;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

/**
 * Implements New, Open, Save and Recover. File access runs on another thread, and nothing replaces unsaved work without
 * asking.
 */
public final class FileActions {
    private final Document document;
    private final FileDialogs dialogs;
    private final EditorSettings settings;
    private final FileTaskQueue fileTasks;
    private Consumer<Opened> onOpened = opened -> {};
    private Consumer<Autosave.Orphan> onRecovered = orphan -> {};
    private int savesInProgress;

    public FileActions(Document document, EditorSettings settings, FileTaskQueue fileTasks) {
        this.document = document;
        dialogs = fileTasks.dialogs();
        this.settings = settings;
        this.fileTasks = fileTasks;
        document.file().getValue().ifPresent(settings::addRecent);
    }

    /** Sets the listener that is called after another preset has been loaded into the document. */
    public void setOnOpened(Consumer<Opened> listener) {
        onOpened = listener;
    }

    public void createNew() {
        confirmDiscardThen(() -> load(Library::newDocument));
    }

    public void open() {
        confirmDiscardThen(
                () -> dialogs.chooseFileToOpen(FileFilter.PRESET, nearbyFile()).ifPresent(this::loadFile));
    }

    public void open(Path file) {
        confirmDiscardThen(() -> loadFile(file));
    }

    /** Starts a preset that extends another, given that one's library name or path. */
    public void createChildOf(String reference) {
        confirmDiscardThen(() -> load(() -> {
            Preset parent = PresetFiles.openReference(reference).preset();
            String name = parent.get(Preset.NAME) + " child";
            return Opened.of(parent.withParent(new ParentPreset(reference, parent))
                    .update(Preset.NAME, own -> Preset.NAME.type().accepts(name) ? name : own));
        }));
    }

    /** Starts a preset that extends the open one, which is saved first if it has no file. */
    public void createChild() {
        Runnable create = () -> createChildOf(
                ParentActions.referenceTo(document.file().getValue().orElseThrow()));
        if (document.file().getValue().isPresent()) {
            create.run();
        } else {
            saveAs(create);
        }
    }

    /** If the file's parent cannot be opened, the user may choose another in its place. */
    private void loadFile(Path file) {
        fileTasks.run("Could not open the preset", () -> parentProblem(file), problem -> {
            if (problem.isEmpty()) {
                load(() -> PresetFiles.open(file));
            } else if (dialogs.askToLocateParent(problem.get())) {
                dialogs.chooseFileToOpen(FileFilter.PRESET, Optional.of(file))
                        .ifPresent(parent -> loadWithParent(file, parent));
            }
        });
    }

    private static Optional<String> parentProblem(Path file) throws PresetException {
        try {
            PresetFiles.open(file);
            return Optional.empty();
        } catch (ParentException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /** The file is rewritten to name its new parent. */
    private void loadWithParent(Path file, Path parent) {
        load(() -> {
            PresetFiles.save(PresetFiles.openWithParent(file, parent).preset(), file);
            return PresetFiles.open(file);
        });
    }

    public void openFromLibrary(String name) {
        confirmDiscardThen(() -> load(() -> Library.open(name)));
    }

    /** Offers to recover the edits that a crash left, if there are any. The user may postpone the decision. */
    public void offerRecovery(Path folder) {
        fileTasks.run(
                "Could not look for edits to recover",
                () -> Autosave.findOrphans(folder).stream().findFirst(),
                found -> found.ifPresent(this::offer));
    }

    private void offer(Autosave.Orphan orphan) {

        String title = orphan.file()
                .map(file -> file.getFileName().toString())
                .orElse(orphan.preset().get(Preset.NAME));
        switch (dialogs.askToRecover(title)) {
            case KEEP ->
                confirmDiscardThen(() -> fileTasks.run(
                        "Could not recover the edits", () -> openOriginal(orphan), opened -> recover(opened, orphan)));
            case DISCARD -> fileTasks.thread().execute(orphan::delete);
            case CANCEL -> {}
        }
    }

    /** Opens the file that was being edited, or returns a new preset if that file is missing or invalid. */
    private static Opened openOriginal(Autosave.Orphan orphan) {
        Opened newPreset = Opened.of(Preset.defaults());
        try {
            return orphan.file().isPresent() ? PresetFiles.open(orphan.file().get()) : newPreset;
        } catch (PresetException e) {
            return new Opened(newPreset.preset(), newPreset.file(), List.of(String.valueOf(e.getMessage())));
        }
    }

    private void recover(Opened original, Autosave.Orphan orphan) {
        document.load(original);
        if (original.file().isPresent()
                && !PresetDigest.of(original.preset(), original.file().get()).equals(orphan.baseDigest())) {
            document.markConflict();
        }
        document.apply("Recover edits", orphan.preset());
        onOpened.accept(original);
        onRecovered.accept(orphan);
    }

    /** Sets what to call with the old autosave after its edits have been recovered. */
    public void setOnRecovered(Consumer<Autosave.Orphan> listener) {
        onRecovered = listener;
    }

    /** Returns whether a save is queued, is being written, or is waiting for the user's answer. */
    public boolean isSaving() {
        return savesInProgress > 0;
    }

    public void save() {
        save(() -> {});
    }

    private void save(Runnable then) {
        document.file().getValue().ifPresentOrElse(file -> write(file, then), () -> saveAs(then));
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    private void saveAs(Runnable then) {
        fileTasks.chooseFileToSave(FileFilter.PRESET, nearbyFile(), suggestedName(), file -> write(file, then));
    }

    /** Runs an action that would lose unsaved edits, once the user has saved or discarded them. */
    public void confirmDiscardThen(Runnable action) {
        Optional<Path> file = document.file().getValue();
        if (document.dirty().getValue() || file.isEmpty()) {
            askIfDirty(action);
            return;
        }
        // The file may have been deleted since the watcher's last poll.
        fileTasks.run("Could not check the file", () -> Files.exists(file.get()), exists -> {
            if (!exists && isOpenFile(file.get())) {
                document.setFileMissing(true);
            }
            askIfDirty(action);
        });
    }

    private void askIfDirty(Runnable action) {
        FileDialogs.Answer answer =
                document.dirty().getValue() ? dialogs.askToSave(document.title()) : FileDialogs.Answer.DISCARD;
        if (answer == FileDialogs.Answer.KEEP) {
            save(() -> askIfDirty(action));
        } else if (answer == FileDialogs.Answer.DISCARD) {
            action.run();
        }
    }

    private void load(FileTaskQueue.Work<Opened> reading) {
        Preset discardable = document.get();
        fileTasks.run("Could not open the preset", reading, opened -> {
            if (!document.get().equalsApartFromForce(discardable)) {
                confirmDiscardThen(() -> load(reading));
                return;
            }
            document.load(opened);
            opened.file().ifPresent(settings::addRecent);
            onOpened.accept(opened);
        });
    }

    /** Saves the document, but asks first if that would overwrite another program's changes to the open file. */
    private void write(Path file, Runnable then) {
        if (!isOpenFile(file)) {
            writeIf(() -> true, file, then);
        } else if (document.conflict().getValue()) {
            writeIf(() -> !Files.exists(file), file, then);
        } else {
            Preset expected = document.saved();
            writeIf(() -> !PresetDigest.fileDiffersFrom(expected, file), file, then);
        }
    }

    private boolean isOpenFile(Path file) {
        Path target = file.toAbsolutePath().normalize();
        return document.file()
                .getValue()
                .filter(open -> open.toAbsolutePath().normalize().equals(target))
                .isPresent();
    }

    /** Evaluates {@code safe} on the file thread, immediately before writing. */
    private void writeIf(BooleanSupplier safe, Path file, Runnable then) {
        Preset preset = document.get();
        Preset savedBefore = document.saved();
        FileTaskQueue.Work<Boolean> writing = () -> {
            if (!safe.getAsBoolean()) {
                return false;
            }
            PresetFiles.save(preset, file);
            return true;
        };
        Consumer<Boolean> finish = written -> {
            if (written) {
                document.markSaved(preset, file);
                settings.addRecent(file);
                then.run();
            } else if (!document.saved().equals(savedBefore) && isOpenFile(file)) {
                // An earlier save was still in the queue, so the change may be our own.
                write(file, then);
            } else if (dialogs.askToOverwrite(file.getFileName().toString())) {
                writeIf(() -> true, file, then);
            }
        };
        savesInProgress++;
        fileTasks.run("Could not save. Your edits are still here", writing, finish, () -> savesInProgress--);
    }

    private Optional<Path> nearbyFile() {
        return document.file()
                .getValue()
                .or(() -> settings.recentFiles().stream().findFirst());
    }

    private String suggestedName() {
        if (document.file().getValue().isPresent()) {
            return document.title();
        }
        String words = document.title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
        return (words.isEmpty() ? "sea" : words.replace(' ', '-')) + ".json";
    }
}
