package spindrift.pipeline.bake.playback;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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

    /** The renderer keeps its last cascade for ripples. */
    private static final int MAX_SETS = CascadeBand.COUNT - 1;

    /** The highest wind sea with the highest swells on it is within this, m. */
    private static final Range HEIGHTS = new Range(0, 100);

    private final Manifest manifest;
    private final int unitsPerMetre;
    private final KeyWeights keyWeights;
    private final List<List<BakedFrames>> bakedCascades = new ArrayList<>();

    private LoadedBake(Path folder, Manifest manifest, TargetEngine engine) throws AssetException {
        this.manifest = manifest;
        unitsPerMetre = engine.axes().unitsPerMetre();
        keyWeights = KeyWeights.read(
                folder.resolve(Manifest.CURVES_FILE),
                manifest.seas().stream().map(Manifest.Sea::force).toList());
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

    /** Returns the baked forces that play at a force: one, or the two that are blended. */
    public List<Double> forcesFor(double force) {
        double[] weights = keyWeights.at(force);
        return IntStream.range(0, weights.length)
                .filter(key -> weights[key] > 0)
                .mapToObj(key -> manifest.seas().get(key).force())
                .toList();
    }

    @Override
    public SeaState seaOf(Preset preset) {
        double[] weights = keyWeights.at(preset.get(Preset.FORCE));
        double squaredWeights =
                Arrays.stream(weights).map(weight -> weight * weight).sum();
        double squaredHeight = 0;
        double surfaceScale = 0;
        double choppiness = 0;
        List<BakedFrames> sets = new ArrayList<>();
        for (int key = 0; key < weights.length; key++) {
            double weight = weights[key];
            if (weight > 0) {
                Manifest.Sea sea = manifest.seas().get(key);
                double share = weight * weight / squaredWeights;
                squaredHeight += Math.pow(weight * sea.height(), 2);
                surfaceScale += share * sea.surfaceScale();
                choppiness += share * sea.choppiness();
                bakedCascades.get(key).forEach(set -> sets.add(set.withWeight(weight)));
            }
        }
        return SeaState.of(preset)
                .withBake(
                        surfaceScale / unitsPerMetre,
                        Math.sqrt(squaredHeight) / unitsPerMetre,
                        choppiness,
                        asCascades(sets));
    }

    /** Returns the sets with the highest waves, as many as the viewport can play, with the longest waves first. */
    private static List<BakedFrames> asCascades(List<BakedFrames> sets) {
        List<BakedFrames> kept = sets.stream()
                .sorted(Comparator.comparingDouble(set -> -set.weight() * set.weight() * set.heightVariance()))
                .limit(MAX_SETS)
                .sorted(Comparator.comparingDouble(set -> -set.band().shortestWave()))
                .toList();
        return IntStream.range(0, kept.size())
                .mapToObj(index -> kept.get(index).withIndex(index))
                .toList();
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
                    && sea.sets().size() <= MAX_SETS
                    && sea.sets().stream()
                            .allMatch(set -> isValid(
                                    set, manifest.seas().get(0).sets().get(0).size()));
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
