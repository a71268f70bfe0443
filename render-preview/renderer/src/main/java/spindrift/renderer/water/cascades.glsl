// The FFT cascades, longest waves first. Set by CascadeTextures.java. Logarithms are base 2, of metres.
#include "gl/math.glsl"

const int CASCADE_COUNT = 5;

struct Cascade {
    float tilesPerMetre;
    float texelsPerTile;
    float logTexelSize;
    float logShortestWave;
    float slopeRange; // the slope that a full byte stands for
    float slopeVariance;
    float choppiness;
    float present;          // 1 if it has any waves, else 0
    float inverseFullDepth; // 1 over the depth below which its waves die down
    float longWaveShare;    // how much of it land shelters and the surf replaces
    float foamFraction;     // of the sea, on which its foam shows; see WaveBreaking.java
};

uniform Cascade cascades[CASCADE_COUNT];
uniform float waveHeight; // significant height, m
uniform float crestLean; // see CrestShape.java
uniform vec2 waveDirection; // the way that the waves travel

// Texel centres lie on the points that the FFT computes.
vec2 cascadeUv(int i, vec2 rest) {
    return rest * cascades[i].tilesPerMetre + 0.5 / cascades[i].texelsPerTile;
}

// Returns the fraction of a cascade's waves that is too short to show at a footprint.
float unresolvedFraction(int i, float logFootprint) {
    const float LOG_PIXELS_PER_WAVE = 1.3; // a wave must span about 2.5 pixels
    const float OCTAVES_PER_CASCADE = 2.4;
    return clamp01((logFootprint + LOG_PIXELS_PER_WAVE - cascades[i].logShortestWave) / OCTAVES_PER_CASCADE);
}
