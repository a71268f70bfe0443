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
 * Converts a preset's file references between absolute paths, used in memory, and paths relative to the preset file,
 * used on disk. References therefore stay valid wherever the preset is saved.
 */
final class RelativePaths {
    /** Matches a Windows drive or share. Other systems cannot resolve it, but must save it unchanged. */
    private static final Pattern WINDOWS_ROOT = Pattern.compile("([A-Za-z]:|//).*");

    private RelativePaths() {}

    static Preset toAbsolute(Preset preset, Path file) {
        Path folder = realFolder(file);
        return mapPaths(preset, path -> folder.resolve(path).normalize());
    }

    static Preset toRelative(Preset preset, Path file) {
        Path asNamed = file.toAbsolutePath().resolveSibling(".").normalize();
        Path real = realFolder(file);
        return mapPaths(preset, path -> {
            // A file chooser returns paths that go through the links that the user followed.
            Path folder = path.startsWith(asNamed) && !Files.isSymbolicLink(file) ? asNamed : real;
            return Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path;
        });
    }

    /** Returns the file's folder with links resolved, because the system resolves {@code ..} from there. */
    private static Path realFolder(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        try {
            return Files.exists(file) ? file.toRealPath().resolveSibling(".").normalize() : folder.toRealPath();
        } catch (IOException gone) {
            return folder.normalize();
        }
    }

    private static Preset mapPaths(Preset preset, UnaryOperator<Path> change) {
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
