package spindrift.renderer.scatter;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.presets.coast.PieceKind;
import spindrift.presets.coast.SettledPiece;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.model.Mesh;

/** The shapes that one spawner's pieces can have: the built-in ones, and the artist's model if it could be read. */
public final class PieceShapes {
    public static final PieceShapes BUILT_IN = new PieceShapes(Optional.empty());

    private static final Supplier<List<PieceShape>> DRIFTWOOD = variants(DriftwoodShape::of);
    private static final Supplier<List<PieceShape>> STONES = variants(StoneShape::of);
    private static final Supplier<List<PieceShape>> WEED = variants(WeedShape::of);

    private final Optional<PieceShape> model;

    private PieceShapes(Optional<PieceShape> model) {
        this.model = model;
    }

    public static PieceShapes withModel(Mesh model) {
        return new PieceShapes(Optional.of(new PieceShape(ScatterMesh.of(model), List.of(), 0)));
    }

    /** Returns the number of triangles in the artist's model, or 0. */
    public int modelTriangles() {
        return model.map(shape -> shape.mesh().triangles().length / 3).orElse(0);
    }

    boolean has(PieceKind kind) {
        return kind != PieceKind.MODEL || model.isPresent();
    }

    PieceShape get(PieceKind kind, int variant) {
        return switch (kind) {
            case DRIFTWOOD -> DRIFTWOOD.get().get(variant);
            case STONE -> STONES.get().get(variant);
            case WEED -> WEED.get().get(variant);
            case MODEL -> model.orElseThrow();
        };
    }

    private static Supplier<List<PieceShape>> variants(Function<SplittableRandom, PieceShape> generator) {
        return Memoized.once(() -> IntStream.range(0, SettledPiece.VARIANTS)
                .mapToObj(variant -> generator.apply(new SplittableRandom(variant)))
                .toList());
    }
}
