package spindrift.pipeline.engine;

import java.util.List;

/**
 * What an export did. Paths are from the project's root, with forward slashes.
 *
 * @param packages one for each preset, in their order
 * @param unchanged the files that already had the right content
 * @param kept the files that were not replaced or removed, because the user made or changed them
 * @param removed the files of an earlier export that the engine's code no longer has
 * @param warnings sentences for the user, about kept files and packages that needed another name
 */
public record ExportResult(
        List<PackageFile> packages,
        List<String> written,
        List<String> unchanged,
        List<String> kept,
        List<String> removed,
        List<String> warnings) {
    public record PackageFile(String path, int bytes) {}

    public String summary() {
        return "Files: %d written, %d unchanged, %d kept, %d removed"
                .formatted(written.size(), unchanged.size(), kept.size(), removed.size());
    }
}
