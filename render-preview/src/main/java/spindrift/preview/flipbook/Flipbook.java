package spindrift.preview.flipbook;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.form.Choice;
import spindrift.presets.form.Decimals;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.asset.AssetException;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.Reel;
import spindrift.preview.sea.SeaState;

/** A bake, read back from its folder to be played. */
public final class Flipbook {
    private static final int LARGEST_SIZE = 2048;

    private final Manifest manifest;
    private final int unitsPerMetre;
    private final List<List<Reel>> reels = new ArrayList<>();

    private Flipbook(Path folder, Manifest manifest, Engine engine) throws AssetException {
        this.manifest = manifest;
        unitsPerMetre = engine.axes().unitsPerMetre();
        for (Manifest.Sea sea : manifest.seas()) {
            List<Reel> sets = new ArrayList<>();
            for (Manifest.WaveSet set : sea.sets()) {
                FrameFiles files = new FrameFiles(folder, set, engine);
                files.check();
                sets.add(reel(sets.size(), set, files));
            }
            reels.add(List.copyOf(sets));
        }
    }

    /** Takes a bake's folder, or its {@code bake.json}. The error names the file at fault. */
    public static Flipbook open(Path place) throws AssetException {
        Path file = Files.isDirectory(place) ? place.resolve(Manifest.FILE) : place;
        Manifest manifest;
        Engine engine;
        try {
            manifest = Manifest.open(file);
            engine = playable(manifest);
        } catch (AssetException e) {
            throw new AssetException(file + ": " + e.getMessage(), e);
        }
        return new Flipbook(file.resolveSibling(""), manifest, engine);
    }

    /** The name of the preset that it was baked from. */
    public String name() {
        return manifest.preset();
    }

    /** The baked force that plays for one on the dial: the nearest. */
    public double forceFor(double force) {
        return manifest.seas().get(nearest(force)).force();
    }

    /** A preset's sea, with the baked waves in place of its own. */
    public SeaState seaOf(Preset preset) {
        int index = nearest(preset.get(Preset.FORCE));
        Manifest.Sea sea = manifest.seas().get(index);
        SeaState live = SeaState.of(preset);
        return new SeaState(
                live.seed(),
                sea.surfaceScale() / unitsPerMetre,
                sea.height() / unitsPerMetre,
                sea.choppiness(),
                live.direction(),
                live.spread(),
                live.ripples(),
                live.swell(),
                reels.get(index));
    }

    private int nearest(double force) {
        return IntStream.range(0, reels.size())
                .boxed()
                .min(Comparator.comparing(i -> Math.abs(manifest.seas().get(i).force() - force)))
                .orElseThrow();
    }

    private Reel reel(int index, Manifest.WaveSet set, FrameFiles files) {
        int most = (int) Math.round(set.tile() / set.shortestWave());
        Band band = new Band(index, set.tile() / unitsPerMetre, set.tile() / set.longestWave(), most, most, set.size());
        double deviation = set.height() / unitsPerMetre / 4;
        return new Reel(
                band, set.period(), set.frames(), deviation * deviation, set.rmsSlope() * set.rmsSlope(), files::frame);
    }

    private static Engine playable(Manifest manifest) throws AssetException {
        Choice<Engine> engines = new Choice<>(Engine.class);
        Engine engine = engines.find(manifest.engine())
                .orElseThrow(() -> new AssetException("its engine must be " + engines.allowed()));
        int units = engine.axes().unitsPerMetre();
        if (manifest.seas().isEmpty()) {
            throw new AssetException("it lists no seas");
        }
        for (Manifest.Sea sea : manifest.seas()) {
            boolean sound = SeaKey.SURFACE_SCALE.kind().accepts(sea.surfaceScale() / units)
                    && SeaKey.HEIGHT.kind().accepts(sea.height() / units)
                    && SeaKey.CHOPPINESS.kind().accepts(sea.choppiness())
                    && !sea.sets().isEmpty()
                    && sea.sets().size() < Band.COUNT
                    && sea.sets().stream()
                            .allMatch(set -> isSound(set, sea.sets().get(0).size()));
            if (!sound) {
                throw new AssetException(
                        "the sizes or periods at force " + Decimals.text(sea.force()) + " are not as bake wrote them");
            }
        }
        return engine;
    }

    private static boolean isSound(Manifest.WaveSet set, int size) {
        return set.size() == size
                && size > 1
                && size <= LARGEST_SIZE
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
