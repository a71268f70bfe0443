package spindrift.editor.library;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.image.Image;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.PresetReferenceType;

/**
 * A preset in the library.
 *
 * @param reference its name among the built-in presets, or the path of its file
 * @param folder the heading that it is listed under
 * @param thumbnail empty until it has been rendered
 */
record LibraryEntry(String reference, String folder, Preset preset, Optional<Image> thumbnail) implements LibraryRow {
    boolean isBuiltIn() {
        return PresetReferenceType.isLibraryName(reference);
    }

    String title() {
        return isBuiltIn() ? preset.get(Preset.NAME) : FilePathType.nameOf(reference);
    }

    /** Returns the title of its parent, if it has one. */
    Optional<String> parentTitle() {
        return preset.parent()
                .map(parent -> parent.isInLibrary()
                        ? parent.preset().get(Preset.NAME)
                        : FilePathType.nameOf(parent.reference()));
    }

    boolean extendsEntry(LibraryEntry other) {
        return preset.parent()
                .filter(parent -> parent.reference().equals(other.reference))
                .isPresent();
    }

    boolean matches(String search) {
        String text = String.join(
                        " ",
                        FilePathType.nameOf(reference),
                        folder,
                        preset.get(Preset.NAME),
                        parentTitle().orElse(""),
                        Beaufort.name(preset.get(Preset.FORCE)))
                .toLowerCase(Locale.ROOT);
        return Pattern.compile("\\s+")
                .splitAsStream(search.toLowerCase(Locale.ROOT))
                .allMatch(text::contains);
    }

    LibraryEntry withThumbnail(Image image) {
        return new LibraryEntry(reference, folder, preset, Optional.of(image));
    }
}
