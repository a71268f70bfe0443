package spindrift.preview.bake;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import spindrift.presets.form.Choice;
import spindrift.preview.flipbook.Engine;
import spindrift.preview.flipbook.Manifest;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.Loop;
import spindrift.preview.sea.Reel;

/** Names and lays out the files of one set. {@code folder} is empty or ends in a slash. */
record SetEntry(Loop loop, String folder, BakeSettings settings) {
    private static final List<String> NAMES = List.of("low", "high", "fine", "finest");

    /** Enough for linear filtering down to the third mipmap. */
    private static final int GUTTER = 4;

    /** What every engine and phone takes. A longer loop gets more pages, so memory does not grow with it. */
    private static final int LARGEST_PAGE = 4096;

    Manifest.WaveSet toManifest() {
        Engine engine = settings.get(BakeSettings.ENGINE);
        PictureFormat format = settings.get(BakeSettings.FORMAT);
        int units = engine.axes().unitsPerMetre();
        Reel reel = loop.reel();
        Band band = reel.band();
        String stem = folder + NAMES.get(band.index());
        Vector3d reach = engine.matrix().transform(loop.reach(), new Vector3d()).absolute();
        // Even a flat sea needs a range.
        Vector3d half = reach.max(new Vector3d(1e-3), new Vector3d());
        boolean floats = format == PictureFormat.EXR;
        return new Manifest.WaveSet(
                NAMES.get(band.index()),
                stem + "/%04d." + format.extension(),
                Choice.id(format),
                "linear",
                settings.size(),
                Figures.of(units * band.tile()),
                reel.period(),
                reel.frames(),
                Figures.of(units * band.longestWave()),
                Figures.of(units * band.shortestWave()),
                Figures.of(units * 4 * Math.sqrt(reel.heightVariance())),
                Figures.of(Math.sqrt(reel.slopeVariance())),
                Figures.bounds(reach),
                Figures.of(floats ? new Vector3d(0) : half.negate(new Vector3d())),
                Figures.of(floats ? new Vector3d(1) : half.mul(2, new Vector3d())),
                ifNormals(stem + "-normal/%04d.png"),
                settings.get(BakeSettings.ATLAS) ? Optional.of(atlas(stem, reel.frames())) : Optional.empty());
    }

    private Manifest.Atlas atlas(String stem, int frames) {
        int widest = LARGEST_PAGE / (settings.size() + 2 * GUTTER);
        int cells = dividedUp(frames, dividedUp(frames, widest * widest));
        int columns = (int) Math.ceil(Math.sqrt(cells));
        int rows = dividedUp(cells, columns);
        return new Manifest.Atlas(
                stem + "-atlas-%d." + settings.get(BakeSettings.FORMAT).extension(),
                ifNormals(stem + "-normal-atlas-%d.png"),
                dividedUp(frames, columns * rows),
                columns,
                rows,
                GUTTER);
    }

    private Optional<String> ifNormals(String files) {
        return settings.get(BakeSettings.NORMALS) ? Optional.of(files) : Optional.empty();
    }

    private static int dividedUp(int count, int by) {
        return (count + by - 1) / by;
    }
}
