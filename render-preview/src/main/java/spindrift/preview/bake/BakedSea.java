package spindrift.preview.bake;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.flipbook.Engine;
import spindrift.preview.flipbook.Manifest;
import spindrift.preview.noise.Hash;
import spindrift.preview.sea.Breaking;
import spindrift.preview.sea.Loop;
import spindrift.preview.sea.Reel;
import spindrift.preview.sea.SeaState;

/** The sets of one force. */
final class BakedSea {
    /** Known heights lie on a grid of this many cells across the first tile, so a mesh can have vertices there. */
    private static final int KNOWN_GRID = 64;

    private static final int KNOWN_POINTS = 6;

    /** As parts of the first loop: at its start, between frames, across its seam, and in a later round. */
    private static final double[] KNOWN_TIMES = {0, 0.3719, 0.9973, 2.6131};

    private final Preset preset;
    private final Engine engine;
    private final List<Loop> loops;
    private final List<SetPictures> sets;

    /** {@code folder} is empty or ends in a slash. */
    BakedSea(Preset preset, String folder, BakeSettings settings) {
        this.preset = preset;
        engine = settings.get(BakeSettings.ENGINE);
        Tiling tiling = new Tiling(SeaState.of(preset), settings);
        loops = Loop.of(tiling.sea(), Breaking.of(preset), tiling.bands(), tiling::period);
        sets = loops.stream()
                .map(loop -> new SetPictures(loop, folder, settings))
                .toList();
    }

    List<SetPictures> sets() {
        return sets;
    }

    Manifest.Sea entry() {
        SeaKey key = preset.seaState();
        int units = engine.axes().unitsPerMetre();
        Vector3d reach = new Vector3d();
        loops.forEach(loop -> reach.add(loop.reach()));
        return new Manifest.Sea(
                preset.get(Preset.FORCE),
                Figures.of(units * key.get(SeaKey.HEIGHT)),
                Figures.of(units * key.get(SeaKey.SURFACE_SCALE)),
                Figures.of(key.get(SeaKey.CHOPPINESS)),
                Figures.of(key.get(SeaKey.FOAM_DECAY)),
                Figures.of(key.get(SeaKey.FOAM_AMOUNT)),
                Figures.bounds(engine.matrix().transform(reach).absolute()),
                sets.stream().map(SetPictures::entry).toList(),
                Arrays.stream(KNOWN_TIMES)
                        .boxed()
                        .flatMap(part -> known(part).stream())
                        .toList());
    }

    private List<Manifest.Known> known(double partOfLoop) {
        Reel first = loops.get(0).reel();
        double time = Decimals.round(partOfLoop * first.period(), 2);
        List<Vector3d> rests = IntStream.range(0, KNOWN_POINTS)
                .mapToObj(point -> new Vector3d(gridLine(point, 0), 0, gridLine(point, 1))
                        .mul(first.band().tile()))
                .toList();
        List<Vector3d> positions = rests.stream().map(Vector3d::new).toList();
        loops.forEach(loop -> loop.reel().displace(positions, rests, time));
        return IntStream.range(0, KNOWN_POINTS)
                .mapToObj(point -> new Manifest.Known(
                        time,
                        Figures.of(engine.matrix().transform(rests.get(point), new Vector3d())),
                        Figures.of(engine.matrix().transform(positions.get(point), new Vector3d())),
                        Figures.of(engine.axes().unitsPerMetre() * positions.get(point).y)))
                .toList();
    }

    /** From −½ to ½, and 0 for the first point. */
    private static double gridLine(int point, int axis) {
        return point == 0 ? 0 : Math.rint(KNOWN_GRID * (Hash.unit(8, point, axis) - 0.5)) / KNOWN_GRID;
    }
}
