package spindrift.pipeline.engine;

import java.nio.file.Path;
import java.util.Optional;
import spindrift.presets.Preset;

/**
 * A preset to export.
 *
 * @param name any text, from which its package's file name is made
 * @param file where it is saved; empty for a library preset or one that has not been saved
 */
public record ExportSource(String name, Preset preset, Optional<Path> file) {
    /** Names the package after the last part of a path or a library name, without {@code .json}. */
    public static ExportSource named(String fileOrName, Preset preset, Optional<Path> file) {
        return new ExportSource(
                fileOrName.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?i)\\.json$", ""), preset, file);
    }
}
