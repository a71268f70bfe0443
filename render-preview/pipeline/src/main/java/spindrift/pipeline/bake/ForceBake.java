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

/** The wave sets baked for one force. */
final class ForceBake {
    /** Reference points lie on a grid with this many cells across the first tile, so a mesh can have vertices there. */
    private static final int REFERENCE_GRID = 64;

    private static final int REFERENCE_POINTS = 6;

    /**
     * The reference times, as fractions of the first set's loop: its start, between frames, across its seam, and in a
     * later repeat.
     */
    private static final double[] REFERENCE_TIMES = {0, 0.3719, 0.9973, 2.6131};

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
        Vector3d extent = new Vector3d();
        loops.forEach(loop -> extent.add(loop.maxDisplacement()));
        return new Manifest.Sea(
                preset.get(Preset.FORCE),
                BakeNumbers.of(units * preset.waveHeight()),
                BakeNumbers.of(units * key.get(SeaKey.SURFACE_SCALE)),
                BakeNumbers.of(key.get(SeaKey.CHOPPINESS)),
                BakeNumbers.of(key.get(SeaKey.FOAM_DECAY)),
                BakeNumbers.of(key.get(SeaKey.FOAM_AMOUNT)),
                BakeNumbers.bounds(engine.matrix().transform(extent).absolute()),
                sets.stream().map(WaveSetImages::entry).toList(),
                Arrays.stream(REFERENCE_TIMES)
                        .boxed()
                        .flatMap(fraction -> referencePoints(fraction).stream())
                        .toList());
    }

    private List<Manifest.ReferencePoint> referencePoints(double loopFraction) {
        BakedFrames first = loops.get(0).bakedFrames();
        double time = Decimals.round(loopFraction * first.period(), 2);
        List<Vector3d> rests = IntStream.range(0, REFERENCE_POINTS)
                .mapToObj(point -> new Vector3d(gridLine(point, 0), 0, gridLine(point, 1))
                        .mul(first.band().tileSize()))
                .toList();
        List<Vector3d> positions = rests.stream().map(Vector3d::new).toList();
        loops.forEach(loop -> loop.bakedFrames().displace(positions, rests, time));
        return IntStream.range(0, REFERENCE_POINTS)
                .mapToObj(point -> new Manifest.ReferencePoint(
                        time,
                        BakeNumbers.of(engine.matrix().transform(rests.get(point), new Vector3d())),
                        BakeNumbers.of(engine.matrix().transform(positions.get(point), new Vector3d())),
                        BakeNumbers.of(engine.axes().unitsPerMetre() * positions.get(point).y)))
                .toList();
    }

    /** Returns a grid coordinate from −½ to ½. The first point is at 0. */
    private static double gridLine(int point, int axis) {
        return point == 0 ? 0 : Math.rint(REFERENCE_GRID * (Hash.unit(8, point, axis) - 0.5)) / REFERENCE_GRID;
    }
}
