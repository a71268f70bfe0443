package spindrift.presets.file;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import spindrift.presets.Preset;

/**
 * A preset in memory names its files by absolute paths, and a preset on disk by paths from its own folder. So the
 * references hold wherever it is saved.
 */
final class RelativePaths {
    /** Another system's drive or share means nothing here, but must survive a save. */
    private static final Pattern WINDOWS_ROOT = Pattern.compile("([A-Za-z]:|//).*");

    private RelativePaths() {}

    static Preset resolved(Preset preset, Path file) {
        Path folder = realFolder(file);
        return mapped(preset, path -> folder.resolve(path).normalize());
    }

    static Preset relative(Preset preset, Path file) {
        Path asNamed = file.toAbsolutePath().resolveSibling(".").normalize();
        Path real = realFolder(file);
        return mapped(preset, path -> {
            // A file chooser gives paths through the links that the artist went by.
            Path folder = path.startsWith(asNamed) && !Files.isSymbolicLink(file) ? asNamed : real;
            return Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path;
        });
    }

    /** Only from here does {@code ..} lead where the system would take it. */
    private static Path realFolder(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        try {
            return Files.exists(file) ? file.toRealPath().resolveSibling(".").normalize() : folder.toRealPath();
        } catch (IOException gone) {
            return folder.normalize();
        }
    }

    private static Preset mapped(Preset preset, UnaryOperator<Path> change) {
        return Preset.FORM.mapFiles(preset, reference -> {
            try {
                boolean foreign = File.separatorChar == '/'
                        && WINDOWS_ROOT.matcher(reference).matches();
                return foreign ? reference : change.apply(Path.of(reference)).toString();
            } catch (InvalidPathException notAllowedHere) {
                return reference;
            }
        });
    }
}
