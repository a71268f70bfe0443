package spindrift.pipeline.engine.pack;

import java.util.Arrays;
import java.util.List;
import spindrift.renderer.effects.RandomSprites;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.renderer.noise.PatchNoise;
import spindrift.renderer.water.FoamTexture;

/** The tiling textures of the water: its foam maps, the noise that hides the waves' repeats, and the random numbers of spindrift and rain. */
final class TexturesPart {
    private static final int WITHOUT_ALPHA = 0x00ffffff;

    private TexturesPart() {}

    static PackagePart of(FoamTexture foam) {
        PackagePart part = new PackagePart();
        int[] maps =
                Arrays.stream(foam.texels()).map(texel -> texel & WITHOUT_ALPHA).toArray();
        part.addTexture("foamMaps", RawImage.ofPacked(foam.size(), foam.size(), maps), true);
        part.addTexture(
                "patchNoise", RawImage.ofPacked(PatchNoise.SIZE, PatchNoise.SIZE, NoiseTextures.patchTexels()), true);
        float[] randoms = RandomSprites.randomNumbers();
        part.json()
                .set(
                        "spriteRandoms",
                        part.addImages(
                                "spriteRandoms",
                                List.of(RawImage.of(randoms.length / 4, 1, RawImage.Format.RGBA32F, randoms))));
        return part;
    }
}
