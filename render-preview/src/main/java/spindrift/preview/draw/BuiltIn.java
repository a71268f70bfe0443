package spindrift.preview.draw;

import java.util.concurrent.CompletableFuture;
import spindrift.preview.asset.CloudMap;
import spindrift.preview.asset.FoamMaps;
import spindrift.preview.asset.PatchMap;
import spindrift.preview.gl.Texture;

/** The generated textures. They are made once, in the background, from the first time that they are asked for. */
final class BuiltIn {
    private static final CompletableFuture<int[]> CLOUDS = CompletableFuture.supplyAsync(CloudMap::generate);
    private static final CompletableFuture<int[]> FOAM = CompletableFuture.supplyAsync(FoamMaps::generate);

    private static final CompletableFuture<int[]> PATCHES = CompletableFuture.supplyAsync(PatchMap::generate);

    private BuiltIn() {}

    /** Starts the work, by loading this class. */
    static void prepare() {}

    static Texture clouds() {
        return tile(CLOUDS.join(), CloudMap.SIZE);
    }

    static Texture foam() {
        return tile(FOAM.join(), FoamMaps.SIZE);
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
