package spindrift.pipeline.engine;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import spindrift.pipeline.engine.pack.PackageHeader;
import spindrift.pipeline.engine.pack.PackageWriter;
import spindrift.presets.Preset;

/**
 * Chooses the file of each preset's package. A preset keeps its file from one export to the next, and never gets
 * another's, even where the file system ignores case.
 */
final class PackageNames {
    private static final String FOLDER = "oceans/";
    private static final String SUFFIX = "." + PackageWriter.EXTENSION;

    /** Starts the origin of a preset that has no file. Its name follows. */
    private static final String NO_FILE = "name:";

    /** At four bytes a character, a name stays under the 255 bytes that file systems allow. */
    private static final int MAX_CHARACTERS = 56;

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} ._-]+");
    private static final Pattern PUNCTUATION_AT_ENDS = Pattern.compile("^[ .-]+|[ .-]+$");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)^(con|prn|aux|nul|(com|lpt)\\p{N})(?= *(\\.|$))");

    private final Path project;
    private final Map<String, String> origins;

    /** Takes the origin of each package that the project has, and adds to it. */
    PackageNames(Path project, Map<String, String> origins) {
        this.project = project.toAbsolutePath().normalize();
        this.origins = origins;
    }

    /** Returns a name that Windows, macOS and Linux all allow. */
    static String safeName(String text) {
        String allowed =
                UNSAFE.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll("-");
        int length = Math.min(MAX_CHARACTERS, allowed.codePointCount(0, allowed.length()));
        String shortened = allowed.substring(0, allowed.offsetByCodePoints(0, length));
        String trimmed = PUNCTUATION_AT_ENDS.matcher(shortened).replaceAll("");
        return trimmed.isEmpty() ? "ocean" : WINDOWS_DEVICE.matcher(trimmed).replaceFirst("$1_");
    }

    /** Returns the path that a preset's package has unless that is taken. */
    static String usualPath(ExportSource source) {
        return FOLDER + safeName(source.name()) + SUFFIX;
    }

    /** Returns the package's path from the project's root, and reserves it. */
    String choose(ExportSource source) throws IOException {
        Optional<String> earlier = recordedPath(source);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        String path = usualPath(source);
        for (int number = 2; !isFree(path, source); number++) {
            path = FOLDER + safeName(source.name()) + "-" + number + SUFFIX;
        }
        origins.put(path, originOf(source));
        return path;
    }

    boolean hasPackage(ExportSource source) {
        return recordedPath(source).isPresent();
    }

    private Optional<String> recordedPath(ExportSource source) {
        String origin = originOf(source);
        return origins.keySet().stream()
                .filter(path -> origin.equals(origins.get(path)) && isPackagePath(path))
                .findFirst();
    }

    /** The record is a text file that anyone can edit, so its paths are checked before they are written to. */
    private static boolean isPackagePath(String path) {
        return path.startsWith(FOLDER)
                && path.endsWith(SUFFIX)
                && !UNSAFE.matcher(path.substring(FOLDER.length())).find();
    }

    private boolean isFree(String path, ExportSource source) throws IOException {
        Map<String, String> ignoringCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        ignoringCase.putAll(origins);
        String origin = ignoringCase.get(path);
        if (origin != null) {
            return origins.containsKey(path) && hasMoved(origin);
        }
        Path file = project.resolve(path);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return true;
        }
        // Without a record, only the manifest tells whose package it is.
        return PackageHeader.read(file)
                .filter(header -> header.presetName().equals(source.preset().get(Preset.NAME)))
                .isPresent();
    }

    /** A preset whose file is gone has been moved, so one of the same name takes over its package. */
    private boolean hasMoved(String origin) {
        try {
            return !origin.startsWith(NO_FILE)
                    && !Files.exists(project.resolve(origin).normalize());
        } catch (InvalidPathException fromAnotherSystem) {
            return true;
        }
    }

    /** A file's origin is relative to the project, so that it is the same in everyone's checkout. */
    private String originOf(ExportSource source) {
        if (source.file().isEmpty()) {
            return NO_FILE + source.preset().get(Preset.NAME);
        }
        Path file = source.file().get().toAbsolutePath().normalize();
        boolean sameDrive = Objects.equals(file.getRoot(), project.getRoot());
        return (sameDrive ? project.relativize(file) : file).toString().replace(File.separatorChar, '/');
    }
}
