package spindrift.pipeline.engine.pack;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The format version and the preset's name, from a package's manifest. */
public record PackageHeader(int version, String presetName) {
    private static final int MAX_MANIFEST_BYTES = 1 << 20;

    /** Returns empty if the file is missing, damaged or not a package. */
    public static Optional<PackageHeader> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(PackageWriter.MANIFEST);
            if (entry == null) {
                return Optional.empty();
            }
            JsonNode manifest =
                    JsonMapper.shared().readTree(zip.getInputStream(entry).readNBytes(MAX_MANIFEST_BYTES));
            if (!manifest.path("format").asString("").equals(PackageWriter.FORMAT)) {
                return Optional.empty();
            }
            return Optional.of(new PackageHeader(
                    manifest.path("version").asInt(0), manifest.path("name").asString("")));
        } catch (ZipException | EOFException | JacksonException damaged) {
            return Optional.empty();
        }
    }
}
