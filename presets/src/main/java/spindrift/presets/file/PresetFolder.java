package spindrift.presets.file;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import spindrift.presets.io.FileErrors;

/** Finds the presets in a folder tree, and skips other JSON files. */
public final class PresetFolder extends SimpleFileVisitor<Path> {
    private final Path root;
    private final List<Path> found = new ArrayList<>();

    private PresetFolder(Path root) {
        this.root = root;
    }

    /**
     * Returns the named file or library preset, or all presets in the named folder, sorted. Unreadable files are
     * included, because they may be presets. Hidden files are not.
     */
    public static List<Path> presetsAt(String name) throws PresetException {
        Path path = PresetFiles.locate(name);
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        PresetFolder search = new PresetFolder(path);
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, search);
        } catch (IOException e) {
            throw new PresetException(name, "cannot be read: " + FileErrors.explain(e), e);
        }
        if (search.found.isEmpty()) {
            throw new PresetException(name, "there are no presets in this folder");
        }
        return search.found.stream().sorted().toList();
    }

    /** Returns whether a file opens as a preset. */
    public static boolean isPreset(Path file) {
        try {
            PresetFiles.open(file);
            return true;
        } catch (PresetException other) {
            return false;
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        if (json && !isHidden(file) && !attributes.isOther() && mayBePreset(file)) {
            found.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
        if (!(cause instanceof FileSystemLoopException) && !isHidden(file)) {
            found.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    private boolean isHidden(Path path) {
        return !path.equals(root) && path.getFileName().toString().startsWith(".");
    }

    private static boolean mayBePreset(Path file) {
        try {
            byte[] bytes = PresetFiles.readUpToLimit(file);

            return bytes.length > PresetFiles.MAX_BYTES
                    ? LenientJsonParser.asciiOf(bytes).contains('"' + PresetJson.FORMAT + '"')
                    : !PresetJson.isUnrelatedJson(LenientJsonParser.parse("", bytes, warning -> {}));
        } catch (IOException | PresetException broken) {
            return true;
        }
    }
}
