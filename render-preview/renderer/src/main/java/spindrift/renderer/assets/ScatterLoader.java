package spindrift.renderer.assets;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.coast.Spawner;
import spindrift.renderer.codecs.AssimpDecoder;
import spindrift.renderer.scatter.Drop;
import spindrift.renderer.scatter.PieceShapes;
import spindrift.renderer.scatter.Scatter;
import spindrift.renderer.scatter.Settling;
import spindrift.simulation.assets.FileVersion;
import spindrift.simulation.assets.LoadResult;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.coast.Terrain;

/** Reads one spawner's model and settles its pieces, and keeps both until their inputs change. */
final class ScatterLoader {
    /** The most triangles that the copies of a model may have together. */
    private static final long MAX_MODEL_TRIANGLES = 1_000_000;

    private static final String ROLE = "scattered model";

    private final Memoized<FileVersion, LoadResult<PieceShapes>> model = new Memoized<>(ScatterLoader::readModel);
    private final Memoized<MeshInputs, Scatter> mesh =
            new Memoized<>(key -> new Scatter(key.pieces, key.shapes, key.terrain));
    private Optional<Settling> finished = Optional.empty();
    private PieceShapes shapes = PieceShapes.BUILT_IN;
    private List<SettledPiece> settled = List.of();

    /** The latest pieces, which may still be falling. */
    private List<SettledPiece> shown = List.of();

    private record MeshInputs(List<SettledPiece> pieces, PieceShapes shapes, Terrain terrain) {}

    /** Reads the spawner's model, and returns the problems with it. */
    List<String> loadModel(Spawner spawner) {
        String file = spawner.get(Spawner.MODEL);
        LoadResult<PieceShapes> read = model.get(FileVersion.of(file));
        shapes = read.value().orElse(PieceShapes.BUILT_IN);
        long copies = spawner.isBaked()
                ? spawner.get(Spawner.BAKED).size()
                : spawner.get(Spawner.COUNT).longValue();
        if (copies * shapes.modelTriangles() <= MAX_MODEL_TRIANGLES) {
            return read.problems();
        }
        String reason = "it has " + shapes.modelTriangles() + " triangles, but for " + copies
                + " pieces it may have at most " + MAX_MODEL_TRIANGLES / copies + ". Simplify it, or lower the count";
        shapes = PieceShapes.BUILT_IN;
        return List.of(file + ": " + LoadResult.NOT_USED + " as the " + ROLE + ": " + reason);
    }

    /** Returns the pieces as they are now, with no settling. */
    Scatter current(Spawner spawner, Terrain terrain) {
        return mesh.get(new MeshInputs(spawner.isBaked() ? spawner.get(Spawner.BAKED) : shown, shapes, terrain));
    }

    /**
     * Settles the pieces, unless they are baked or settled already. {@code onStep} is given the fraction that is done,
     * and an action that makes the falling pieces the {@link #current} ones.
     */
    void settle(Spawner spawner, Terrain terrain, List<Scatter> earlier, BiConsumer<Double, Runnable> onStep) {
        if (spawner.isBaked()) {
            return;
        }
        Settling settling = Settling.of(Drop.of(spawner), shapes, terrain, earlier);
        if (!finished.equals(Optional.of(settling))) {
            // After an edit of the ground alone, such as the tide, the old pieces stay in view until the new ones lie.
            boolean sameDrop = finished.map(Settling::drop).equals(Optional.of(settling.drop()));
            settled = settling.run(
                    (fraction, falling) -> onStep.accept(fraction, () -> shown = sameDrop ? settled : falling.get()));
            finished = Optional.of(settling);
        }
        shown = settled;
    }

    private static LoadResult<PieceShapes> readModel(FileVersion file) {
        if (file.isBuiltIn()) {
            return LoadResult.empty();
        }
        return LoadResult.readWithWarnings(
                ROLE,
                file.reference(),
                (reference, warnings) -> PieceShapes.withModel(new AssimpDecoder().read(reference, warnings)));
    }
}
