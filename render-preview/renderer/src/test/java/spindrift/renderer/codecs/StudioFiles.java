package spindrift.renderer.codecs;

import java.nio.file.Path;

/** Small files as other programs write them. Every terrain is one island, and every model one red barge. */
final class StudioFiles {
    private StudioFiles() {}

    static Path path(String name) {
        return Path.of("src/test/resources/studio-files", name).toAbsolutePath();
    }
}
