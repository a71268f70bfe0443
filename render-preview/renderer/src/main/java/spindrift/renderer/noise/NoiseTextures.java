package spindrift.renderer.noise;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import spindrift.renderer.gl.Texture;
import spindrift.simulation.cache.DiskCache;
import spindrift.simulation.cache.Memoized;

/** The generated textures. Each is computed once, and those that every picture needs start early, in the background. */
public final class NoiseTextures {
    private static final CompletableFuture<int[]> CLOUDS =
            CompletableFuture.supplyAsync(() -> DiskCache.ints("clouds", CloudNoise::generate));

    private static final CompletableFuture<int[]> PATCHES =
            CompletableFuture.supplyAsync(() -> DiskCache.ints("patches", PatchNoise::generate));

    private static final Supplier<int[]> GROUND = Memoized.once(() -> DiskCache.ints("ground", GroundNoise::generate));

    private NoiseTextures() {}

    /** Starts the work, by loading this class. */
    public static void startGenerating() {}

    public static Texture clouds() {
        return tile(CLOUDS.join(), CloudNoise.SIZE);
    }

    public static Texture ground() {
        return tile(GROUND.get(), GroundNoise.SIZE);
    }

    public static Texture patches() {
        return tile(PATCHES.join(), PatchNoise.SIZE);
    }

    /** Returns the shared texels of {@link CloudNoise}, which must not be changed. */
    public static int[] cloudTexels() {
        return CLOUDS.join();
    }

    /** Returns those of {@link GroundNoise}. */
    public static int[] groundTexels() {
        return GROUND.get();
    }

    /** Returns those of {@link PatchNoise}. */
    public static int[] patchTexels() {
        return PATCHES.join();
    }

    private static Texture tile(int[] texels, int size) {
        Texture texture = new Texture(Texture.Format.RGBA8, Texture.Sampling.REPEAT_MIPMAPPED, size, size);
        texture.upload(texels);
        return texture;
    }
}
