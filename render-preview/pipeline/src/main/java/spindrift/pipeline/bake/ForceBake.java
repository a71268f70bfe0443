package spindrift.pipeline.bake;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.math.Hash;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.LoopingCascade;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveBreaking;

/** The sets of one force. */
final class ForceBake {
    /** Known heights lie on a grid of this many cells across the first tile, so a mesh can have vertices there. */
    private static final int KNOWN_GRID = 64;

    private static final int KNOWN_POINTS = 6;

    /** As parts of the first loop: at its start, between frames, across its seam, and in a later round. */
    private static final double[] KNOWN_TIMES = {0, 0.3719, 0.9973, 2.6131};

    private final Preset preset;
    private final TargetEngine engine;
    private final List<LoopingCascade> loops;
    private final List<WaveSetImages> sets;

    /** {@code folder} is empty or ends in a slash. */
    ForceBake(Preset preset, String folder, BakeSettings settings) {
        this.preset = preset;
        engine = settings.get(BakeSettings.ENGINE);
        TileSizes tiling = new TileSizes(SeaState.of(preset), settings);
        loops = LoopingCascade.of(tiling.sea(), WaveBreaking.of(preset), tiling.bands(), tiling::period);
        sets = loops.stream()
                .map(loop -> new WaveSetImages(loop, folder, settings))
                .toList();
    }

    List<WaveSetImages> sets() {
        return sets;
    }

    Manifest.Sea entry() {
        SeaKey key = preset.seaState();
        int units = engine.axes().unitsPerMetre();
        Vector3d reach = new Vector3d();
        loops.forEach(loop -> reach.add(loop.maxDisplacement()));
        return new Manifest.Sea(
                preset.get(Preset.FORCE),
                BakeNumbers.of(units * key.get(SeaKey.HEIGHT)),
                BakeNumbers.of(units * key.get(SeaKey.SURFACE_SCALE)),
                BakeNumbers.of(key.get(SeaKey.CHOPPINESS)),
                BakeNumbers.of(key.get(SeaKey.FOAM_DECAY)),
                BakeNumbers.of(key.get(SeaKey.FOAM_AMOUNT)),
                BakeNumbers.bounds(engine.matrix().transform(reach).absolute()),
                sets.stream().map(WaveSetImages::entry).toList(),
                Arrays.stream(KNOWN_TIMES)
                        .boxed()
                        .flatMap(part -> known(part).stream())
                        .toList());
    }

    private List<Manifest.Known> known(double partOfLoop) {
        BakedFrames first = loops.get(0).bakedFrames();
        double time = Decimals.round(partOfLoop * first.period(), 2);
        List<Vector3d> rests = IntStream.range(0, KNOWN_POINTS)
                .mapToObj(point -> new Vector3d(gridLine(point, 0), 0, gridLine(point, 1))
                        .mul(first.band().tileSize()))
                .toList();
        List<Vector3d> positions = rests.stream().map(Vector3d::new).toList();
        loops.forEach(loop -> loop.bakedFrames().displace(positions, rests, time));
        return IntStream.range(0, KNOWN_POINTS)
                .mapToObj(point -> new Manifest.Known(
                        time,
                        BakeNumbers.of(engine.matrix().transform(rests.get(point), new Vector3d())),
                        BakeNumbers.of(engine.matrix().transform(positions.get(point), new Vector3d())),
                        BakeNumbers.of(engine.axes().unitsPerMetre() * positions.get(point).y)))
                .toList();
    }

    /** From −½ to ½, and 0 for the first point. */
    private static double gridLine(int point, int axis) {
        return point == 0 ? 0 : Math.rint(KNOWN_GRID * (Hash.unit(8, point, axis) - 0.5)) / KNOWN_GRID;
    }
}
