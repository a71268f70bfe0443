package spindrift.preview.draw;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import spindrift.preview.cache.Memo;
import spindrift.preview.cache.Stock;
import spindrift.preview.gl.Texture;
import spindrift.preview.texture.CloudMap;
import spindrift.preview.texture.GroundMap;
import spindrift.preview.texture.PatchMap;

/** The generated textures. Each is made once; those that every picture needs are begun early, in the background. */
final class BuiltIn {
    private static final CompletableFuture<int[]> CLOUDS =
            CompletableFuture.supplyAsync(() -> Stock.ints("clouds", CloudMap::generate));

    private static final CompletableFuture<int[]> PATCHES =
            CompletableFuture.supplyAsync(() -> Stock.ints("patches", PatchMap::generate));

    private static final Supplier<int[]> GROUND = Memo.once(() -> Stock.ints("ground", GroundMap::generate));

    private BuiltIn() {}

    /** Starts the work, by loading this class. */
    static void prepare() {}

    static Texture clouds() {
        return tile(CLOUDS.join(), CloudMap.SIZE);
    }

    static Texture ground() {
        return tile(GROUND.get(), GroundMap.SIZE);
    }

    static Texture patches() {
        return tile(PATCHES.join(), PatchMap.SIZE);
    }

    private static Texture tile(int[] texels, int size) {
        Texture texture = new Texture(Texture.Format.BYTES, Texture.Use.TILE, size, size);
        texture.upload(texels);
        return texture;
    }
}
