// How far the waves move the water. This is the surface that WaveField.java gives to ships and to `probe`.
// Set by CascadeTextures.java and, where BAKED is defined, BakedCascadeTextures.java.
#include "land/shore.glsl"
#include "surf/breakers.glsl"
#include "water/bake.glsl"
#include "water/cascades.glsl"

uniform sampler2D displacementMaps[CASCADE_COUNT];
uniform sampler2DArray bakedFrames[CASCADE_COUNT];
uniform BakedSet bakedSets[CASCADE_COUNT];
uniform float bakedTimes[CASCADE_COUNT];

// Four linear look-ups that filter as a cubic B-spline. They are at the corners from `low` to `high`.
struct BicubicTaps {
    vec2 low;
    vec2 high;
    vec2 lowWeight;
};

// Linear filtering alone would show facets.
// Sigg and Hadwiger 2005, "Fast third-order texture filtering".
BicubicTaps bicubicTaps(vec2 texel, float size) {
    vec2 cell = floor(texel);
    vec2 t = texel - cell;
    vec2 s = 1.0 - t;
    vec2 weight1 = 2.0 / 3.0 - 0.5 * t * t * (2.0 - t);
    vec2 weight3 = t * t * t / 6.0;
    vec2 weight01 = s * s * s / 6.0 + weight1;
    vec2 low = (cell - 0.5 + weight1 / weight01) / size;
    vec2 high = (cell + 1.5 + weight3 / (1.0 - weight01)) / size;
    return BicubicTaps(low, high, weight01);
}

vec3 sampleBicubic(sampler2D map, vec2 texel, float size, float mip) {
    BicubicTaps taps = bicubicTaps(texel, size);
    vec2 low = taps.low;
    vec2 high = taps.high;
    vec3 lowRow = mix(textureLod(map, vec2(high.x, low.y), mip), textureLod(map, low, mip), taps.lowWeight.x).xyz;
    vec3 highRow = mix(textureLod(map, high, mip), textureLod(map, vec2(low.x, high.y), mip), taps.lowWeight.x).xyz;
    return mix(highRow, lowRow, taps.lowWeight.y);
}

vec3 liveDisplacement(sampler2D map, int i, vec2 rest, float logCellSize) {
    vec2 texel = rest * cascades[i].tilesPerMetre * cascades[i].texelsPerTile;
    return sampleBicubic(map, texel, cascades[i].texelsPerTile, logCellSize - cascades[i].logTexelSize);
}

vec3 bakedDisplacement(sampler2DArray frames, int i, vec2 rest, float logCellSize) {
    return sampleBake(frames, bakedSets[i], rest, bakedTimes[i], logCellSize - cascades[i].logTexelSize).xyz;
}

// This is a macro because GLSL 3.30 lets only a constant index an array of samplers.
#ifdef BAKED
#define CASCADE_DISPLACEMENT(i, rest, logCellSize) bakedDisplacement(bakedFrames[i], i, rest, logCellSize)
#else
#define CASCADE_DISPLACEMENT(i, rest, logCellSize) liveDisplacement(displacementMaps[i], i, rest, logCellSize)
#endif

// Returns the factor on a cascade. It fades out waves shorter than two cells, which would make the grid swim.
float displacementGain(int i, float logCellSize, Shore shore) {
    const vec2 FADE_EDGES = vec2(0.5, 1.0);
    float resolved = 1.0 - smoothRamp(FADE_EDGES, unresolvedFraction(i, logCellSize));
    return cascades[i].present * coastalGain(shore, cascades[i].inverseFullDepth, cascades[i].longWaveShare) * resolved;
}

// The last cascade is left out, because it is always finer than the grid.
vec3 displacementAt(vec2 rest, float cellSize) {
    float logCellSize = log2(cellSize);
    Shore shore = shoreAt(rest);
    return displacementGain(0, logCellSize, shore) * CASCADE_DISPLACEMENT(0, rest, logCellSize)
        + displacementGain(1, logCellSize, shore) * CASCADE_DISPLACEMENT(1, rest, logCellSize)
        + displacementGain(2, logCellSize, shore) * CASCADE_DISPLACEMENT(2, rest, logCellSize)
        + displacementGain(3, logCellSize, shore) * CASCADE_DISPLACEMENT(3, rest, logCellSize)
        + surfDisplacementAt(rest, cellSize, shore);
}
