package spindrift.presets.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;

/**
 * A preset that has been read.
 *
 * @param file where it came from; empty for one of the library's
 * @param warnings what was odd about it, each naming the file
 */
public record Opened(Preset preset, Optional<Path> file, List<String> warnings) {
    /** One that came from no file. */
    public static Opened of(Preset preset) {
        return new Opened(preset, Optional.empty(), List.of());
    }
}
