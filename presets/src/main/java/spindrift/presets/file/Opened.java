package spindrift.presets.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;

/**
 * A preset that has been read.
 *
 * @param file the file that it came from; empty for a library preset
 * @param warnings the problems that did not stop it from opening, each naming the file
 */
public record Opened(Preset preset, Optional<Path> file, List<String> warnings) {
    /** Wraps a preset that has no file. */
    public static Opened of(Preset preset) {
        return new Opened(preset, Optional.empty(), List.of());
    }
}
