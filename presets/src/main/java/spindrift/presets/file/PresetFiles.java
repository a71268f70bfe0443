package spindrift.presets.file;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.io.AtomicFile;
import spindrift.presets.io.FileErrors;

/** Opens and saves presets on disk. */
public final class PresetFiles {
    private static final int MAX_MEBIBYTES = 8;
    static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private PresetFiles() {}

    /** Opens the file at this path or, if there is none, the library's preset of this name. */
    public static Opened find(String fileOrName) throws PresetException {
        Path file = locate(fileOrName);
        return isInLibrary(file) ? Library.open(libraryName(file)) : open(file);
    }

    /** Returns the path of a file, a folder or a library preset, after checking that it exists. */
    static Path locate(String fileOrName) throws PresetException {
        Path file = pathOf(fileOrName);
        if (Files.notExists(file) && !isInLibrary(file)) {
            String names = String.join(", ", Library.names());
            throw new PresetException(fileOrName, "no such file, and not in the library, which has " + names);
        }
        return file;
    }

    private static String libraryName(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private static boolean isInLibrary(Path file) {
        return !Files.isRegularFile(file) && Library.names().contains(libraryName(file));
    }

    /** Opens a preset that another refers to: a name in the library, or the path of a file. */
    public static Opened openReference(String reference) throws PresetException {
        return openReference(reference, ParentResolver.start());
    }

    static Opened openReference(String reference, ParentResolver child) throws PresetException {
        return PresetReferenceType.isLibraryName(reference)
                ? Library.open(reference, child)
                : open(pathOf(reference), child);
    }

    private static Path pathOf(String text) throws PresetException {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new PresetException(text, "not a valid path on this system", e);
        }
    }

    /** Opens a file, with the values of its parent if it extends one. */
    public static Opened open(Path file) throws PresetException {
        return open(file, ParentResolver.start());
    }

    /** Opens a file whose parent has been moved or lost, with another in that one's place. */
    public static Opened openWithParent(Path file, Path parent) throws PresetException {
        return open(file, ParentResolver.start().replacingParentBy(parent));
    }

    private static Opened open(Path file, ParentResolver child) throws PresetException {
        if (Files.isDirectory(file)) {
            throw new PresetException(file.toString(), "this is a folder, not a preset file");
        }
        byte[] bytes;
        try {
            bytes = readUpToLimit(file);
        } catch (IOException e) {
            throw new PresetException(file.toString(), "cannot be read: " + FileErrors.explain(e), e);
        }
        if (bytes.length > MAX_BYTES) {
            throw new PresetException(file.toString(), "larger than the " + MAX_MEBIBYTES + " MiB limit for a preset");
        }
        Opened opened = PresetJson.read(file.toString(), bytes, child.enterFile(file));
        return new Opened(opened.preset(), Optional.of(file), opened.warnings());
    }

    /** Returns the text that a save to this file writes. */
    public static String text(Preset preset, Path file) {
        return PresetJson.write(RelativePaths.toRelative(preset, file));
    }

    /**
     * Returns {@link #text}, after checking that it can be opened again.
     *
     * @throws PresetException if it is over the size limit even with no white space
     */
    public static String checkedText(Preset preset, Path file) throws PresetException {
        String text = text(preset, file);
        if (text.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw new PresetException(
                    file.toString(),
                    "not saved: with every value written out, it would be larger than the " + MAX_MEBIBYTES
                            + " MiB limit for a preset. Remove some emitters, table rows or unknown fields");
        }
        return text;
    }

    /** Saves the whole preset or, on failure, leaves the old file as it was. */
    public static void save(Preset preset, Path file) throws PresetException {
        if (isAncestor(file, preset)) {
            throw new PresetException(
                    file.toString(),
                    "not saved: this preset extends that file, and cannot extend itself. Choose another name");
        }
        try {
            if (Files.isRegularFile(file) && PresetJson.isNewer(readUpToLimit(file))) {
                throw new PresetException(
                        file.toString(), "not saved: it is from a newer Spindrift. Choose another name");
            }
            AtomicFile.write(file, checkedText(preset, file).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new PresetException(file.toString(), "not saved: " + FileErrors.explainSave(e), e);
        }
    }

    /** Returns whether a file is a preset's parent, or an earlier ancestor. */
    public static boolean isAncestor(Path file, Preset preset) {
        return preset.ancestorFiles().stream()
                .map(Path::of)
                .map(RelativePaths::realPath)
                .anyMatch(RelativePaths.realPath(file)::equals);
    }

    static byte[] readUpToLimit(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        }
    }
}
