// Broad noise that keeps the sea and the land from looking the same everywhere. See PatchNoise.java.
#include "frame/sampling.glsl"

uniform sampler2D patchNoise;

const float PATCH_NOISE_TEXELS = 512.0;

vec4 patchNoiseAt(vec2 position, float logFootprint) {
    const float TILE_METRES = 3100.0;
    float mip = mipLevel(logFootprint + log2(PATCH_NOISE_TEXELS / TILE_METRES));
    return textureLod(patchNoise, position / TILE_METRES, mip);
}
