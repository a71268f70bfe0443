package spindrift.editor.document;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.BooleanBinding;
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

/** The preset that is being edited. Every change goes through {@link #begin}, so every change can be undone. */
public final class Document implements ValueBinding<Preset> {
    private final ObjectProperty<Preset> preset = new SimpleObjectProperty<>();
    private final ObjectProperty<Preset> saved = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>();
    private final StringProperty undoName = new SimpleStringProperty("");
    private final StringProperty redoName = new SimpleStringProperty("");
    private final BooleanProperty fileMissing = new SimpleBooleanProperty();
    private final BooleanBinding dirty = preset.isNotEqualTo(saved).or(fileMissing);
    private final BooleanProperty conflict = new SimpleBooleanProperty();
    private UndoHistory history = new UndoHistory();
    private @Nullable Change underWay;

    public Document(Opened opened) {
        load(opened);
    }

    @Override
    public ObservableValue<Preset> value() {
        return preset;
    }

    /** Empty until the preset has been opened from a file or saved to one. */
    public ObservableValue<Optional<Path>> file() {
        return file;
    }

    /** As it was last opened or saved. */
    public Preset saved() {
        return saved.get();
    }

    public ObservableValue<Preset> savedValue() {
        return saved;
    }

    /** Whether the file has been deleted or moved since it was opened or saved. */
    public ObservableValue<Boolean> fileMissing() {
        return fileMissing;
    }

    public void setFileMissing(boolean missing) {
        fileMissing.set(missing);
    }

    /** Whether closing would lose work: the preset differs from what was last opened or saved, or its file is missing. */
    public ObservableValue<Boolean> dirty() {
        return dirty;
    }

    /** Whether the edits may have been made to another version of the file, so that a save would revert changes in it. */
    public ObservableValue<Boolean> conflict() {
        return conflict;
    }

    /** Sets {@link #conflict} until the next load or save. */
    public void markConflict() {
        conflict.set(true);
    }

    /** The step that undo would take back; empty if there is none. */
    public ObservableValue<String> undoName() {
        return undoName;
    }

    public ObservableValue<String> redoName() {
        return redoName;
    }

    /** The file's name or, without a file, the preset's. */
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
        if (underWay != null) {
            underWay.commit();
        }
        Change change = new Change(name, get());
        underWay = change;
        return change;
    }

    public void undo() {
        travel(UndoHistory::undo);
    }

    public void redo() {
        travel(UndoHistory::redo);
    }

    /** Replaces the preset and forgets the history. */
    public void load(Opened opened) {
        underWay = null;
        history = new UndoHistory();
        file.set(opened.file());
        saved.set(opened.preset());
        preset.set(opened.preset());
        conflict.set(false);
        fileMissing.set(false);
        showNames();
    }

    /** Notes that a preset, which need not be the present one any more, is now on disk. */
    public void markSaved(Preset written, Path path) {
        saved.set(written);
        file.set(Optional.of(path));
        conflict.set(false);
        fileMissing.set(false);
    }

    private void travel(Function<UndoHistory, Optional<Preset>> move) {
        // In the middle of a drag, the drag's next move would overwrite the result.
        if (underWay == null) {
            move.apply(history).ifPresent(preset::set);
            showNames();
        }
    }

    private void showNames() {
        undoName.set(history.undoName());
        redoName.set(history.redoName());
    }

    /** Does nothing once it has ended, or been overtaken by another change or another file. */
    private final class Change implements UndoableEdit<Preset> {
        private final String name;
        private final Preset before;

        Change(String name, Preset before) {
            this.name = name;
            this.before = before;
        }

        @Override
        public boolean set(Preset value) {
            if (equals(underWay)) {
                preset.set(value);
            }
            return equals(underWay);
        }

        @Override
        public void commit(Object visit) {
            if (equals(underWay)) {
                underWay = null;
                history.record(new UndoHistory.Step(name, before, get(), visit));
                showNames();
            }
        }

        @Override
        public void cancel() {
            set(before);
            commit();
        }
    }
}
