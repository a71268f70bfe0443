package spindrift.pipeline.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import spindrift.pipeline.engine.ExportResult.PackageFile;
import spindrift.pipeline.engine.pack.PackageHeader;
import spindrift.pipeline.engine.pack.PackageWriter;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;

/**
 * Writes the packages of some presets into a game's project, with the code that plays them. It never replaces or deletes
 * a file that the user made or changed. Exporting again with the same object is quick. For use by one thread.
 */
public final class EngineExport {
    private final Path folder;
    private final GameEngine engine;
    private final PackageWriter writer = new PackageWriter();

    public EngineExport(Path folder, GameEngine engine) {
        this.folder = folder;
        this.engine = engine;
    }

    /**
     * Writes the packages, the engine's code and, if asked, a demo project that plays the first package.
     *
     * @param progress receives the fraction that is done
     */
    public ExportResult write(
            List<ExportSource> sources, Function<Preset, SceneAssets> assets, boolean demo, DoubleConsumer progress)
            throws IOException, InterruptedException {
        ExportRecord record = readRecord();
        ProjectFolder project = new ProjectFolder(folder, record.hashes());
        Map<String, ExportSource> byPath = choosePaths(sources, record, project);
        List<PackageFile> packages = new ArrayList<>();
        List<GodotDemo.Sea> seas = new ArrayList<>();
        try {
            for (Map.Entry<String, ExportSource> entry : byPath.entrySet()) {
                Preset preset = entry.getValue().preset();
                SceneAssets loaded = assets.apply(preset);
                byte[] content = writer.write(preset, loaded);
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                project.overwrite(entry.getKey(), content);
                packages.add(new PackageFile(entry.getKey(), content.length));
                if (demo) {
                    seas.add(GodotDemo.Sea.of(entry.getKey(), preset, loaded.world()));
                }
                progress.accept((double) packages.size() / byPath.size());
            }
            Map<String, byte[]> files = new LinkedHashMap<>(engine.code());
            if (demo) {
                files.putAll(GodotDemo.files(seas));
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                project.update(file.getKey(), file.getValue());
            }
            project.removeStale(engine.codeFolder(), files.keySet());
        } finally {
            // Even after a failed write, the next export must know which files are ours.
            ProjectFolder.writeIfDifferent(folder, ExportRecord.FILE, record.toBytes());
        }
        return project.result(packages);
    }

    /** Replaces one package, at a path that {@link #write} has returned, and nothing else. */
    public void replacePackage(String path, Preset preset, SceneAssets assets) throws IOException {
        requireNotNewer(path);
        ProjectFolder.writeIfDifferent(folder, path, writer.write(preset, assets));
    }

    private ExportRecord readRecord() throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException("it is a file. Choose the project's folder");
        }
        ExportRecord record = ExportRecord.read(folder);
        requireNotNewer(engine.codeFolder(), Math.max(record.version(), GodotAddon.installedVersion(folder)));
        return record;
    }

    /** Returns the presets by the paths of their packages. One that is given twice is there once. */
    private Map<String, ExportSource> choosePaths(
            List<ExportSource> sources, ExportRecord record, ProjectFolder project) throws IOException {
        PackageNames names = new PackageNames(folder, record.presets());
        Map<String, ExportSource> byPath = new LinkedHashMap<>();
        for (ExportSource source : sources) {
            String usual = PackageNames.usualPath(source);
            boolean known = names.hasPackage(source);
            String path = names.choose(source);
            requireNotNewer(known ? path : usual);
            requireNotNewer(path);
            if (!known && !path.equals(usual)) {
                project.warn(usual + " belongs to another preset, so the package is " + path);
            }
            byPath.put(path, source);
        }
        return byPath;
    }

    private void requireNotNewer(String packagePath) throws IOException {
        requireNotNewer(
                packagePath,
                PackageHeader.read(folder.resolve(packagePath))
                        .map(PackageHeader::version)
                        .orElse(0));
    }

    private static void requireNotNewer(String path, int version) throws IOException {
        if (version > PackageWriter.VERSION) {
            throw new IOException(
                    "%s is from a newer Spindrift: it has format version %d, and this one writes %d. Update Spindrift"
                            .formatted(path, version, PackageWriter.VERSION));
        }
    }
}
