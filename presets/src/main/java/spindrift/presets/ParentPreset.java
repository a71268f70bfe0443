package spindrift.presets;

import java.util.Set;
import spindrift.presets.form.PresetReferenceType;

/**
 * The preset that another one extends.
 *
 * @param reference its name in the library, or the path of its file
 * @param preset its values when it was last read
 * @param pinned the JSON paths in it that the child overrides with an equal value, and so keeps if the parent changes
 */
public record ParentPreset(String reference, Preset preset, Set<String> pinned) {
    public ParentPreset(String reference, Preset preset) {
        this(reference, preset, Set.of());
    }

    public boolean isInLibrary() {
        return PresetReferenceType.isLibraryName(reference);
    }
}
