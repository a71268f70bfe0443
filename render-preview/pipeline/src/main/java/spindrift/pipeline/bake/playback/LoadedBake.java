package spindrift.pipeline.bake.playback;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.BakedSea;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.SeaState;

/** A bake that has been loaded from its folder for playback. */
public final class LoadedBake implements BakedSea {
    private static final int MAX_SIZE = 2048;

    /** The highest wind sea with the highest swells on it is within this, m. */
    private static final Range HEIGHTS = new Range(0, 100);

    private final Manifest manifest;
    private final int unitsPerMetre;
    private final List<List<BakedFrames>> bakedCascades = new ArrayList<>();

    private LoadedBake(Path folder, Manifest manifest, TargetEngine engine) throws AssetException {
        this.manifest = manifest;
        unitsPerMetre = engine.axes().unitsPerMetre();
        for (Manifest.Sea sea : manifest.seas()) {
            List<BakedFrames> sets = new ArrayList<>();
            for (Manifest.WaveSet set : sea.sets()) {
                BakedFrameReader files = new BakedFrameReader(folder, set, engine);
                files.validateFrames();
                sets.add(bakedFrames(sets.size(), set, files));
            }
            bakedCascades.add(List.copyOf(sets));
        }
    }

    /** Opens a bake from its folder or its {@code bake.json}. An error names the invalid file. */
    public static LoadedBake open(Path path) throws AssetException {
        Path file = Files.isDirectory(path) ? path.resolve(Manifest.FILE) : path;
        Manifest manifest;
        TargetEngine engine;
        try {
            manifest = Manifest.open(file);
            engine = validate(manifest);
        } catch (AssetException e) {
            throw new AssetException(file + ": " + e.getMessage(), e);
        }
        return new LoadedBake(file.resolveSibling(""), manifest, engine);
    }

    /** Returns the name of the preset that it was baked from. */
    public String name() {
        return manifest.preset();
    }

    /** Returns the baked force that is nearest to a force. */
    public double forceFor(double force) {
        return manifest.seas().get(nearest(force)).force();
    }

    @Override
    public SeaState seaOf(Preset preset) {
        int index = nearest(preset.get(Preset.FORCE));
        Manifest.Sea sea = manifest.seas().get(index);
        return SeaState.of(preset)
                .withBake(
                        sea.surfaceScale() / unitsPerMetre,
                        sea.height() / unitsPerMetre,
                        sea.choppiness(),
                        bakedCascades.get(index));
    }

    private int nearest(double force) {
        return IntStream.range(0, bakedCascades.size())
                .boxed()
                .min(Comparator.comparing(i -> Math.abs(manifest.seas().get(i).force() - force)))
                .orElseThrow();
    }

    private BakedFrames bakedFrames(int index, Manifest.WaveSet set, BakedFrameReader files) {
        int maxWaves = (int) Math.round(set.tile() / set.shortestWave());
        CascadeBand band = new CascadeBand(
                index, set.tile() / unitsPerMetre, set.tile() / set.longestWave(), maxWaves, maxWaves, set.size());
        double deviation = set.height() / unitsPerMetre / 4;
        return new BakedFrames(
                band, set.period(), set.frames(), deviation * deviation, set.rmsSlope() * set.rmsSlope(), files::frame);
    }

    private static TargetEngine validate(Manifest manifest) throws AssetException {
        EnumType<TargetEngine> engines = new EnumType<>(TargetEngine.class);
        TargetEngine engine = engines.find(manifest.engine())
                .orElseThrow(() -> new AssetException("its engine must be " + engines.allowed()));
        int units = engine.axes().unitsPerMetre();
        if (manifest.seas().isEmpty()) {
            throw new AssetException("it lists no seas");
        }
        for (Manifest.Sea sea : manifest.seas()) {
            boolean valid = SeaKey.SURFACE_SCALE.type().accepts(sea.surfaceScale() / units)
                    && HEIGHTS.contains(sea.height() / units)
                    && SeaKey.CHOPPINESS.type().accepts(sea.choppiness())
                    && !sea.sets().isEmpty()
                    && sea.sets().size() < CascadeBand.COUNT
                    && sea.sets().stream()
                            .allMatch(set -> isValid(set, sea.sets().get(0).size()));
            if (!valid) {
                throw new AssetException(
                        "the sizes or periods at force " + Decimals.text(sea.force()) + " are invalid");
            }
        }
        return engine;
    }

    private static boolean isValid(Manifest.WaveSet set, int size) {
        return set.size() == size
                && size > 1
                && size <= MAX_SIZE
                && Integer.bitCount(size) == 1
                && set.frames() % 2 == 0
                && set.offset().size() == 3
                && set.scale().size() == 3
                && set.period() > 0
                && set.shortestWave() > 0
                && set.longestWave() >= set.shortestWave()
                && set.tile() >= set.longestWave();
    }
}
