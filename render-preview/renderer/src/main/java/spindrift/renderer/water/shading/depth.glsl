// What the depth of the water does to its look, as in WaterDepth.java.
#include "gl/math.glsl"

// Returns where to read the tint and opacity ramps, from 0 (shallow) to 1 (deep). The water reaches the deep end once
// it is `deepDepth` deep and `deepDistance` from the shore.
float rampPosition(float depth, float shoreDistance, float deepDepth, float deepDistance) {
    const float EASING_POWER = 1.5;
    const float MAX_AT_SHORE = 0.6;
    const float DISTANCE_BIAS = 0.01; // lets deepDistance be 0
    float byDepth = 1.0 - pow(1.0 - clamp01(depth / deepDepth), EASING_POWER);
    float byDistance = clamp01((shoreDistance + DISTANCE_BIAS) / (deepDistance + DISTANCE_BIAS));
    return byDepth * mix(MAX_AT_SHORE, 1.0, byDistance);
}

// Returns 1 under water, and 0 where a wave has run out on the sand.
float wetnessAtDepth(float depth) {
    const float WET_DEPTH = 0.04;
    return smoothstep(0.0, WET_DEPTH, depth);
}
