package spindrift.pipeline.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import spindrift.pipeline.engine.pack.PackageWriter;
import spindrift.presets.Preset;
import spindrift.presets.io.AtomicFile;
import spindrift.renderer.assets.SceneAssets;

/** Writes the packages of some presets, and the Godot add-on that plays them. */
public final class EngineExport {
    private EngineExport() {}

    /** Takes the presets by the names of their packages. */
    public static void write(Map<String, Preset> presets, Path folder) throws IOException {
        Map<String, byte[]> files = GodotAddon.files();
        presets.forEach((name, preset) -> files.put(
                "oceans/" + name + "." + PackageWriter.EXTENSION,
                new PackageWriter().write(preset, SceneAssets.of(preset))));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(target.resolveSibling(""));
            AtomicFile.write(target, file.getValue());
        }
    }
}
