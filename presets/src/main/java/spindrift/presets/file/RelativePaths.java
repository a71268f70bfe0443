package spindrift.presets.file;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import spindrift.presets.ParentPreset;
import spindrift.presets.Preset;
import spindrift.presets.form.PresetReferenceType;

/**
 * Converts a preset's file references between absolute paths, used in memory, and paths relative to the preset file,
 * used on disk. References therefore stay valid wherever the preset is saved.
 */
final class RelativePaths {
    /** Matches a Windows drive or share. Other systems cannot resolve it, but must save it unchanged. */
    private static final Pattern WINDOWS_ROOT = Pattern.compile("([A-Za-z]:|//).*");

    private RelativePaths() {}

    static Preset toAbsolute(Preset preset, Path file) {
        return Preset.FORM.mapFiles(preset, resolverFor(file));
    }

    /** Takes a reference to another preset. */
    static String toAbsolute(String reference, Path file) {
        return PresetReferenceType.INSTANCE.mapFiles(reference, resolverFor(file));
    }

    private static UnaryOperator<String> resolverFor(Path file) {
        Path folder = realFolder(file);
        return onText(path -> folder.resolve(path).normalize());
    }

    /** Returns the one spelling of a file's path, whether or not the file exists. */
    static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException absent) {
            return realFolder(file).resolve(String.valueOf(file.getFileName()));
        }
    }

    static Preset toRelative(Preset preset, Path file) {
        Path asNamed = file.toAbsolutePath().resolveSibling(".").normalize();
        Path real = realFolder(file);
        UnaryOperator<String> change = onText(path -> {
            // A file chooser returns paths that go through the links that the user followed.
            Path folder = path.startsWith(asNamed) && !Files.isSymbolicLink(file) ? asNamed : real;
            return Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path;
        });
        Preset relative = Preset.FORM.mapFiles(preset, change);
        // The parent's own references change alike, so that they still compare equal to those that are inherited.
        return preset.parent()
                .map(parent -> relative.withParent(new ParentPreset(
                        PresetReferenceType.INSTANCE.mapFiles(parent.reference(), change),
                        Preset.FORM.mapFiles(parent.preset(), change),
                        parent.pinned())))
                .orElse(relative);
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

    private static UnaryOperator<String> onText(UnaryOperator<Path> change) {
        return reference -> {
            try {
                boolean foreign = File.separatorChar == '/'
                        && WINDOWS_ROOT.matcher(reference).matches();
                return foreign ? reference : change.apply(Path.of(reference)).toString();
            } catch (InvalidPathException notAllowedHere) {
                return reference;
            }
        };
    }
}
