package spindrift.editor.storage;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import spindrift.editor.document.Document;
import spindrift.presets.ParentPreset;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.inheritance.Overrides;

/** Sets, removes and writes to the parent of the open preset. File access runs on another thread. */
public record ParentActions(Document document, FileTaskQueue fileTasks) {
    public void chooseParent() {
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.PRESET, document.file().getValue())
                .ifPresent(file -> setParent(referenceTo(file)));
    }

    /** Returns the spelling of a file's path that a child holds. */
    public static String referenceTo(Path file) {
        return PresetReferenceType.INSTANCE.normalise(
                file.toAbsolutePath().normalize().toString());
    }

    /** A preset that had no parent keeps its values, and one that had another keeps its overrides. */
    public void setParent(String reference) {
        Preset before = document.get();
        Optional<Path> ownFile = document.file().getValue();
        fileTasks.run(
                "Could not set the parent",
                () -> {
                    ParentPreset parent = new ParentPreset(
                            reference, PresetFiles.openReference(reference).preset());
                    if (ownFile.isPresent() && PresetFiles.isAncestor(ownFile.get(), before.withParent(parent))) {
                        throw new PresetException(
                                reference, "it is this preset, or extends it. A preset cannot extend itself");
                    }
                    return parent;
                },
                parent -> {
                    document.updateParent(reference, parent.preset());
                    Preset now = document.get();
                    document.apply(
                            "Set parent",
                            (now.parent().isPresent() ? Overrides.rebase(now, parent.preset()) : now)
                                    .withParent(parent));
                });
    }

    public void detach() {
        document.apply("Detach from parent", document.get().withoutParent());
    }

    public void openParent(Consumer<Opened> then) {
        String reference = reference();
        fileTasks.run("Could not open the parent", () -> PresetFiles.openReference(reference), then);
    }

    /** Saves the overrides at or inside a JSON path into the parent's file, and then inherits them. */
    public void applyToParent(String path) {
        Preset child = document.get();
        String reference = reference();
        fileTasks.run(
                "Could not change the parent",
                () -> {
                    // The file may have changed since it was last read.
                    Preset current = Overrides.rebase(
                            child, PresetFiles.openReference(reference).preset());
                    PresetFiles.save(Overrides.parentWith(current, path), Path.of(reference));
                    return Overrides.withAppliedParent(
                            current, PresetFiles.openReference(reference).preset(), path);
                },
                applied -> {
                    boolean unedited = document.get().equalsApartFromForce(child);
                    Preset parent = applied.parent().orElseThrow().preset();
                    if (unedited) {
                        document.apply(
                                "Apply to parent",
                                applied.with(Preset.FORCE, document.get().get(Preset.FORCE)));
                    }
                    document.updateParent(reference, parent);
                });
    }

    private String reference() {
        return document.get().parent().orElseThrow().reference();
    }
}
