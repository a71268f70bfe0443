package spindrift.editor.library;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.image.Image;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;

/**
 * A preset in the library. {@code file} is empty for a built-in preset, and {@code thumbnail} is empty until it is
 * rendered.
 */
record LibraryEntry(String name, Preset preset, Optional<Path> file, Optional<Image> thumbnail) {
    String title() {
        return file.isPresent() ? name : preset.get(Preset.NAME);
    }

    boolean matches(String search) {
        String text = (name + " " + preset.get(Preset.NAME) + " " + Beaufort.name(preset.get(Preset.FORCE)))
                .toLowerCase(Locale.ROOT);
        return Pattern.compile("\\s+")
                .splitAsStream(search.toLowerCase(Locale.ROOT))
                .allMatch(text::contains);
    }

    LibraryEntry withThumbnail(Image image) {
        return new LibraryEntry(name, preset, file, Optional.of(image));
    }
}
