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
    float bare;        // one less the density of foam
};

void addCascade(inout Surface surface, sampler2D map, vec4 band, vec4 strength, vec2 rest, float level) {
    vec4 texel = textureLod(map, placeInTile(band, rest), level - band.z);
    vec3 signedTexel = (texel.xyz * 255.0 - 128.0) / 127.0 * strength.x;
    surface.slope += signedTexel.xy;
    surface.compression += signedTexel.z;
    surface.variance += strength.y * lostAt(band, level);
    surface.bare *= 1.0 - texel.a;
}

// GLSL 3.30 lets only a constant choose a sampler.
#define ADD_CASCADE(i) addCascade(surface, surfaceMaps[i], bands[i], strengths[i], rest, level)

Surface surfaceAt(vec2 rest, float level) {
    Surface surface = Surface(vec2(0.0), finestVariance, 0.0, 1.0);
    ADD_CASCADE(0);
    ADD_CASCADE(1);
    ADD_CASCADE(2);
    ADD_CASCADE(3);
    ADD_CASCADE(4);
    // Squeezing steepens a slope. The floor keeps it finite where a crest folds over.
    surface.slope /= max(1.0 - choppiness * surface.compression, 0.35);
    return surface;
}
