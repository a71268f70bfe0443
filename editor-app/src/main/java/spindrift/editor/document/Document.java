package spindrift.editor.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.inheritance.Overrides;

/** The preset that is being edited. Every change goes through {@link #begin}, so every change can be undone. The force is the exception: it is a playhead, which is saved but is no edit. */
public final class Document implements ValueBinding<Preset> {
    private final ObjectProperty<Preset> preset = new SimpleObjectProperty<>();
    private final ObjectProperty<Preset> saved = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>();
    private final StringProperty undoName = new SimpleStringProperty("");
    private final StringProperty redoName = new SimpleStringProperty("");
    private final BooleanProperty fileMissing = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> dirty =
            ComputedValue.of(in -> in.get(fileMissing) || !in.get(preset).equalsApartFromForce(in.get(saved)));
    private final ObservableValue<List<String>> overrides = preset.map(Overrides::paths);
    private final SettingLocation location = SettingLocation.ofRoot(this, preset);

    /** The latest version of each parent that has changed on disk, by reference. Undo must not bring back an older one. */
    private final Map<String, Preset> changedParents = new HashMap<>();

    private final BooleanProperty conflict = new SimpleBooleanProperty();
    private UndoHistory history = new UndoHistory();
    private @Nullable DocumentEdit activeEdit;

    private final ObjectProperty<Steps> steps = new SimpleObjectProperty<>();

    /** The names of the undo steps, oldest first, of which the first {@code done} have not been undone. */
    public record Steps(List<String> names, int done) {}

    public Document(Opened opened) {
        load(opened);
    }

    @Override
    public ObservableValue<Preset> value() {
        return preset;
    }

    @Override
    public Optional<SettingLocation> location() {
        return Optional.of(location);
    }

    /** Returns the JSON paths at which the preset overrides its parent. */
    public ObservableValue<List<String>> overrides() {
        return overrides;
    }

    /** Returns whether a drag or another edit is in progress. */
    public boolean isEditing() {
        return activeEdit != null;
    }

    /** Takes a new version of a parent. This is no edit: the overrides stay as they are, and so does the undo history. */
    public void updateParent(String reference, Preset parent) {
        changedParents.put(reference, parent);
        Preset updated = withLatestParent(get());
        saved.set(withLatestParent(saved()));
        preset.set(updated);
    }

    private Preset withLatestParent(Preset child) {
        return child.parent()
                .map(parent -> changedParents.get(parent.reference()))
                .map(latest -> Overrides.rebase(child, latest))
                .orElse(child);
    }

    /** Returns the file, or empty until the preset has been opened from one or saved to one. */
    public ObservableValue<Optional<Path>> file() {
        return file;
    }

    /** Returns the preset as it was last opened or saved. */
    public Preset saved() {
        return saved.get();
    }

    public ObservableValue<Preset> savedValue() {
        return saved;
    }

    /** Returns whether the file has been deleted or moved since it was opened or saved. */
    public ObservableValue<Boolean> fileMissing() {
        return fileMissing;
    }

    public void setFileMissing(boolean missing) {
        fileMissing.set(missing);
    }

    /** Returns whether closing would lose work: the preset has unsaved edits, or its file is missing. */
    public ObservableValue<Boolean> dirty() {
        return dirty;
    }

    /**
     * Returns whether the edits may have been made to another version of the file, so that a save would revert changes
     * in it.
     */
    public ObservableValue<Boolean> conflict() {
        return conflict;
    }

    /** Sets {@link #conflict} until the next load or save. */
    public void markConflict() {
        conflict.set(true);
    }

    /** Returns the name of the next step to undo, or an empty string if there is none. */
    public ObservableValue<String> undoName() {
        return undoName;
    }

    public ObservableValue<String> redoName() {
        return redoName;
    }

    /** Returns the file's name, or the preset's name if there is no file. */
    public String title() {
        return title(Inputs.UNTRACKED);
    }

    public String title(Inputs in) {
        return in.get(file)
                .map(path -> path.getFileName().toString())
                .orElse(in.get(preset).get(Preset.NAME));
    }

    @Override
    public UndoableEdit<Preset> begin(String name) {
        if (activeEdit != null) {
            activeEdit.commit();
        }
        DocumentEdit edit = new DocumentEdit(name, get());
        activeEdit = edit;
        return edit;
    }

    public void undo() {
        moveInHistory(UndoHistory::undo);
    }

    public void redo() {
        moveInHistory(UndoHistory::redo);
    }

    public ObservableValue<Steps> steps() {
        return steps;
    }

    /** Undoes or redoes until a number of steps are done. */
    public void goToStep(int done) {
        moveInHistory(all -> {
            Optional<Preset> reached = Optional.empty();
            for (int left = Math.abs(done - all.stepsDone()); left > 0; left--) {
                reached = done < all.stepsDone() ? all.undo() : all.redo();
            }
            return reached;
        });
    }

    /** Replaces the preset and clears the undo history. */
    public void load(Opened opened) {
        activeEdit = null;
        history = new UndoHistory();
        changedParents.clear();
        file.set(opened.file());
        saved.set(opened.preset());
        preset.set(opened.preset());
        conflict.set(false);
        fileMissing.set(false);
        updateStepNames();
    }

    /** Records that a preset is now on disk. It may be older than the current one. */
    public void markSaved(Preset written, Path path) {
        saved.set(withLatestParent(written));
        file.set(Optional.of(path));
        conflict.set(false);
        fileMissing.set(false);
    }

    private void moveInHistory(Function<UndoHistory, Optional<Preset>> move) {
        // During a drag, the next pointer movement would overwrite the result.
        if (activeEdit == null) {
            move.apply(history)
                    .map(restored -> withLatestParent(restored).with(Preset.FORCE, get().get(Preset.FORCE)))
                    .ifPresent(preset::set);
            updateStepNames();
        }
    }

    private void updateStepNames() {
        undoName.set(history.undoName());
        redoName.set(history.redoName());
        steps.set(new Steps(history.names(), history.stepsDone()));
    }

    /** An edit that does nothing once it has ended, another edit has begun, or another file has been loaded. */
    private final class DocumentEdit implements UndoableEdit<Preset> {
        private final String name;
        private final Preset before;

        DocumentEdit(String name, Preset before) {
            this.name = name;
            this.before = before;
        }

        @Override
        public boolean set(Preset value) {
            if (equals(activeEdit)) {
                preset.set(value);
            }
            return equals(activeEdit);
        }

        @Override
        public void commit(Object mergeKey) {
            if (equals(activeEdit)) {
                activeEdit = null;
                history.record(new UndoHistory.Step(name, before, get(), mergeKey));
                updateStepNames();
            }
        }

        @Override
        public void cancel() {
            set(before);
            commit();
        }
    }
}
