package spindrift.pipeline.bake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.io.AssetException;

/** Plans a bake, estimates its size, and writes it. */
public final class BakeExport {
    private final BakeSettings settings;
    private final Map<String, Preset> seas = new LinkedHashMap<>();
    private final SupportFiles supportFiles;
    private final Manifest manifest;
    private long bytes;
    private int files;

    public BakeExport(Preset authored, SceneAssets assets, BakeSettings settings) {
        this.settings = settings;
        Preset preset = authored.withoutStorm();
        if (settings.get(BakeSettings.EVERY_KEY)) {
            preset.get(Preset.SEA).get(Sea.KEYS.keys()).forEach(key -> addKey(preset, key.get(SeaKey.FORCE)));
        } else {
            seas.put("", preset);
        }
        TargetEngine engine = settings.get(BakeSettings.ENGINE);
        supportFiles = new SupportFiles(preset, assets, seas, engine);
        count(supportFiles.outputs());
        List<Manifest.Sea> entries = new ArrayList<>();
        seas.forEach((folder, sea) -> {
            ForceBake baked = new ForceBake(sea, folder, settings);
            baked.sets().forEach(set -> Stream.of(set.frames(), set.pages()).forEach(this::count));
            entries.add(baked.entry());
        });
        manifest = new Manifest(
                Manifest.FORMAT,
                Manifest.VERSION,
                preset.get(Preset.NAME),
                EnumType.id(engine),
                engine.axes(),
                entries,
                supportFiles.entries());
    }

    /** Each key gets its own seed, so that blending two keys neither doubles nor cancels their waves. */
    private void addKey(Preset preset, double force) {
        int offset = seas.size();
        seas.put(
                "force-" + Decimals.text(force) + "/",
                preset.with(Preset.FORCE, force)
                        .update(Preset.SEA, sea -> sea.update(Sea.SEED, seed -> (double) (seed.intValue() + offset))));
    }

    private void count(List<OutputFile> outputs) {
        files += outputs.size();
        bytes += outputs.stream().mapToLong(OutputFile::estimate).sum();
    }

    public Manifest manifest() {
        return manifest;
    }

    /** Returns the number of files that will be written. */
    public int files() {
        return files + 1;
    }

    /** Returns the estimated total size in bytes. */
    public long bytes() {
        return bytes;
    }

    /** Returns a summary such as "231 files, about 84 MB". */
    public String summary() {
        return files() + " files, about " + Decimals.text(Decimals.significant(bytes / 1e6, 2)) + " MB";
    }

    /**
     * Writes the bake. An earlier bake in the folder is replaced only after every file has been written. Interrupting
     * the thread cancels it.
     */
    public void write(Path folder, DoubleConsumer progress) throws IOException, InterruptedException {
        requireSomeFrames();
        Set<String> earlier = earlierFiles(folder);
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (StagingFolder staging = new StagingFolder(folder.toAbsolutePath().normalize())) {
            ParallelWriter workers =
                    new ParallelWriter(staging, threads, done -> progress.accept(done / (double) files));
            workers.writeInParallel(supportOutputs(folder));
            for (Map.Entry<String, Preset> sea : seas.entrySet()) {
                for (WaveSetImages set : new ForceBake(sea.getValue(), sea.getKey(), settings).sets()) {
                    workers.writeInParallel(set.frames());
                    workers.writeSequentially(set.pages());
                }
            }
            staging.add(Manifest.FILE, manifest.toBytes());
            Set<String> stale = new HashSet<>(earlier);
            stale.remove(Manifest.FILE);
            manifest.files().forEach(stale::remove);
            Set<String> replaceable = new HashSet<>(earlier);
            // Godot makes sidecars of its own for a bake that came without them.
            manifest.files().filter(GodotSidecars::isSidecar).forEach(replaceable::add);
            staging.finish(replaceable, stale);
        } finally {
            threads.shutdownNow();
        }
    }

    /** Returns the support files, less the sidecars that the folder has already and keeps. */
    private List<OutputFile> supportOutputs(Path folder) throws IOException {
        List<OutputFile> outputs = new ArrayList<>();
        for (OutputFile output : supportFiles.outputs()) {
            if (!GodotSidecars.isSidecar(output.file())
                    || !GodotSidecars.overridesDefault(folder.resolve(output.file()))) {
                outputs.add(output);
            }
        }
        return outputs;
    }

    private int maxFrames() {
        return manifest.seas().stream()
                .flatMap(sea -> sea.sets().stream())
                .mapToInt(Manifest.WaveSet::frames)
                .max()
                .orElseThrow();
    }

    private void requireSomeFrames() throws IOException {
        if (IntStream.range(0, maxFrames()).noneMatch(settings::includes)) {
            throw new IOException(
                    "none of its frames is in the requested range. They run from 0 to " + (maxFrames() - 1));
        }
    }

    private Set<String> earlierFiles(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException("it is a file, but a bake needs a folder");
        }
        if (!Files.exists(folder.resolve(Manifest.FILE))) {
            return Set.of();
        }
        try {
            Manifest earlier = Manifest.open(folder.resolve(Manifest.FILE));
            boolean partial = !IntStream.range(0, maxFrames()).allMatch(settings::includes);
            if (partial && !earlier.equals(manifest)) {
                throw new IOException(
                        "it contains another bake, and some frames of this one would mix with it. Choose an empty folder");
            }
            return Stream.concat(earlier.files(), Stream.of(Manifest.FILE)).collect(Collectors.toSet());
        } catch (AssetException e) {
            throw new IOException(
                    "its " + Manifest.FILE + " cannot be replaced: " + e.getMessage()
                            + ". Move it, or choose another folder",
                    e);
        }
    }
}
