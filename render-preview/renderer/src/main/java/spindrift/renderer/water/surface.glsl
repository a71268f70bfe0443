// What the cascades say about the water under one pixel.
#include "water/cascades.glsl"
#include "noise/patch-noise.glsl"
#include "land/shore.glsl"
#include "frame/wind.glsl"

uniform sampler2DArray surfaceMaps;
uniform float foamShares[CASCADES]; // see WaveBreaking.java
uniform float finestVariance;
uniform float detailStrength;

struct Surface {
    vec2 slope;
    vec2 detail;       // the part of the slope that is the finest ripples'
    float variance;    // of the slopes that are too small for the pixel
    float compression; // positive on crests
    float foam;        // density
    float gust;        // the factor on the ripples
    vec2 patches;      // a broad noise and a finer one, from 0 to 1
};

// Slope along x and z and compression, from −1 to 1.
vec3 signedPart(vec4 texel) {
    return (texel.xyz * 255.0 - 128.0) / 127.0;
}

vec4 cascadeTexel(int i, vec2 place, float level) {
    return textureLod(surfaceMaps, vec3(placeInTile(bands[i], place), i), mipLevel(level - bands[i].z));
}

// `gain` scales the cascade's slopes, and `breaking` its foam.
void addCascade(inout Surface surface, int i, vec2 rest, float level, Shore shore, float gain, float breaking) {
    vec4 texel = cascadeTexel(i, rest, level);
    float left = shoaling(shore, strengths[i]);
    vec3 wave = signedPart(texel) * strengths[i].x * gain * left;
    surface.slope += wave.xy;
    surface.compression += wave.z;
    surface.variance += strengths[i].y * square(gain * left) * lostAt(bands[i], level);
    surface.foam += (1.0 - surface.foam) * min(texel.a * breaking * left * left, 1.0);
}

// Shows a cascade's foam on a share of the sea, where an even noise is lowest. `blur` is how far the noise has faded.
float chosen(float noise, float share, float blur) {
    float edge = 1.4 * min(share, 1.0 - share) + 1e-3;
    return mix(saturate((share - noise) / edge + 0.5), share, saturate(blur));
}

// Ripples finer than any cascade are the last cascade again, shrunk and turned. It takes their variance as its own.
void addRipples(inout Surface surface, vec2 rest, float level, float gain) {
    const float OCTAVES = 2.1;
    const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
    vec2 slope = signedPart(cascadeTexel(4, exp2(OCTAVES) * (TURN * rest), level + OCTAVES)).xy * TURN;
    surface.slope += slope * 3.2 * gain * sqrt(finestVariance);
    surface.variance += finestVariance * gain * gain * mix(0.1, 1.0, lostAt(bands[4], level + OCTAVES));
}

Surface surfaceAt(vec2 rest, float level, Shore shore) {
    // Broad noises make each repeat of a tile differ from the last.
    vec4 patches = patchesAt(rest, level);
    // Only the ripples answer a gust, and only in how they tilt the light.
    float gust = (0.85 + 0.3 * patches.r) * clamp(1.2 * gustAt(rest, level) - 0.2, 0.25, 1.8);

    Surface surface = Surface(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, gust, patches.ra);
    addCascade(surface, 0, rest, level, shore, 1.0, chosen(patches.r, foamShares[0], level - 4.5));
    // Short waves break on the crests of longer ones.
    float riding = max(1.0 + 5.0 * surface.compression, 0.0);
    addCascade(surface, 1, rest, level, shore, 1.0, riding * chosen(patches.g, foamShares[1], level - 4.0));
    riding = max(1.0 + 4.0 * surface.compression, 0.0);
    addCascade(surface, 2, rest, level, shore, 1.0, riding * chosen(patches.a, foamShares[2], level - 2.5));
    addCascade(surface, 3, rest, level, shore, gust, riding * chosen(1.0 - patches.a, foamShares[3], level - 2.5));
    vec2 coarse = surface.slope;
    addCascade(surface, 4, rest, level, shore, gust * detailStrength, riding * foamShares[4]);
    addRipples(surface, rest, level, gust * detailStrength);
    surface.detail = surface.slope - coarse;

    // Squeezing steepens a slope. The floor keeps it finite where a crest folds over.
    surface.slope /= max(1.0 - 1.3 * choppiness * surface.compression, 0.35);
    return surface;
}
