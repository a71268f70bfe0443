package spindrift.pipeline.bake;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.form.EnumType;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.LoopingCascade;

/** Names and lays out the files of one set. {@code folder} is empty or ends in a slash. */
record WaveSetLayout(LoopingCascade loop, String folder, BakeSettings settings) {
    private static final List<String> NAMES = List.of("low", "high", "fine", "finest");

    /** The gutter is wide enough for linear filtering down to the third mipmap. */
    private static final int GUTTER = 4;

    /**
     * Every engine and phone supports this size. A longer loop gets more pages, so memory use does not grow with it.
     */
    private static final int MAX_PAGE_SIZE = 4096;

    /** Unity shrinks a larger texture unless its import settings are changed. */
    private static final int MAX_UNITY_PAGE_SIZE = 2048;

    Manifest.WaveSet toManifest() {
        TargetEngine engine = settings.get(BakeSettings.ENGINE);
        ImageFormat format = settings.get(BakeSettings.FORMAT);
        int units = engine.axes().unitsPerMetre();
        BakedFrames bakedFrames = loop.bakedFrames();
        CascadeBand band = bakedFrames.band();
        String stem = folder + NAMES.get(band.index());
        Vector3d extent = engine.matrix()
                .transform(loop.maxDisplacement(), new Vector3d())
                .absolute();
        // Even a flat sea needs a range.
        Vector3d half = extent.max(new Vector3d(1e-3), new Vector3d());
        boolean floats = format == ImageFormat.EXR;
        return new Manifest.WaveSet(
                NAMES.get(band.index()),
                stem + "/%04d." + format.extension(),
                EnumType.id(format),
                "linear",
                settings.size(),
                BakeNumbers.of(units * band.tileSize()),
                bakedFrames.period(),
                bakedFrames.frames(),
                BakeNumbers.of(units * band.longestWave()),
                BakeNumbers.of(units * band.shortestWave()),
                BakeNumbers.of(units * 4 * Math.sqrt(bakedFrames.heightVariance())),
                BakeNumbers.of(Math.sqrt(bakedFrames.slopeVariance())),
                BakeNumbers.bounds(extent),
                BakeNumbers.of(floats ? new Vector3d(0) : half.negate(new Vector3d())),
                BakeNumbers.of(floats ? new Vector3d(1) : half.mul(2, new Vector3d())),
                ifNormals(stem + "-normal/%04d.png"),
                settings.get(BakeSettings.ATLAS) ? Optional.of(atlas(stem, bakedFrames.frames())) : Optional.empty());
    }

    private Manifest.Atlas atlas(String stem, int frames) {
        int maxSize = settings.get(BakeSettings.ENGINE) == TargetEngine.UNITY ? MAX_UNITY_PAGE_SIZE : MAX_PAGE_SIZE;
        int maxColumns = maxSize / (settings.size() + 2 * GUTTER);
        int cells = ceilDiv(frames, ceilDiv(frames, maxColumns * maxColumns));
        int columns = (int) Math.ceil(Math.sqrt(cells));
        int rows = ceilDiv(cells, columns);
        return new Manifest.Atlas(
                stem + "-atlas-%d." + settings.get(BakeSettings.FORMAT).extension(),
                ifNormals(stem + "-normal-atlas-%d.png"),
                ceilDiv(frames, columns * rows),
                columns,
                rows,
                GUTTER);
    }

    private Optional<String> ifNormals(String files) {
        return settings.get(BakeSettings.NORMALS) ? Optional.of(files) : Optional.empty();
    }

    private static int ceilDiv(int count, int by) {
        return (count + by - 1) / by;
    }
}
