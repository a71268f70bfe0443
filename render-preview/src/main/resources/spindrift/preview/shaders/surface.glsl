// What the cascades say about the water under one pixel.
#include "cascades.glsl"
#include "common.glsl"

uniform sampler2D surfaceMaps[CASCADES];
uniform float choppiness;
uniform float finestVariance;

struct Surface {
    vec2 slope;
    float variance;    // of the slopes that are too small for the pixel
    float compression; // positive on crests
    float foam;        // density
};

// `gain` scales the cascade's slopes, and `breaking` its foam.
void addCascade(inout Surface surface, vec4 texel, vec4 band, vec4 strength, float level, float gain, float breaking) {
    vec3 signedTexel = (texel.xyz * 255.0 - 128.0) * (strength.x * gain / 127.0);
    surface.slope += signedTexel.xy;
    surface.compression += signedTexel.z;
    surface.variance += strength.y * gain * gain * lostAt(band, level);
    surface.foam += (1.0 - surface.foam) * min(texel.a * breaking, 1.0);
}

// GLSL 3.30 lets only a constant choose a sampler.
#define TEXEL(i) textureLod(surfaceMaps[i], placeInTile(bands[i], rest), level - bands[i].z)
#define ADD_CASCADE(i, gain, breaking) addCascade(surface, TEXEL(i), bands[i], strengths[i], level, gain, breaking)

// `patches` are two broad noises from 0 to 1. They make each repeat of a tile differ from the last.
Surface surfaceAt(vec2 rest, float level, vec2 patches) {
    float gust = 0.72 + 0.56 * patches.x;
    float breaking = 0.35 + 1.3 * patches.y;
    Surface surface = Surface(vec2(0.0), finestVariance * gust * gust, 0.0, 0.0);
    ADD_CASCADE(0, 1.0, 1.0);
    ADD_CASCADE(1, 1.0, breaking);
    // Short waves break on the crests of longer ones.
    breaking = max(0.3 + 1.4 * patches.x * patches.y + 0.3 + 5.0 * surface.compression, 0.0);
    ADD_CASCADE(2, 1.0, breaking);
    ADD_CASCADE(3, gust, breaking);
    ADD_CASCADE(4, gust, breaking);
    // Squeezing steepens a slope. The floor keeps it finite where a crest folds over.
    surface.slope /= max(1.0 - 1.3 * choppiness * surface.compression, 0.35);
    return surface;
}
