// Breaks the sun's glitter up into glints. A pixel holds only a few facets that face the sun, so it is bright or dark.
// Set by WaterUniforms.java.
#include "frame/gbuffer.glsl"

uniform float sparkle;

// Returns the factor on the glitter, with a mean of 1. It twinkles as the slope changes.
float glintFactor(Pixel pixel, vec2 slope, float slopeVariance) {
    const float CELLS_PER_RADIAN = 900.0;
    const float CHANGES_PER_SLOPE = 3.0;
    const float SMOOTH_VARIANCE = 0.004; // smoother water mirrors the sun whole
    vec2 cell = floor(CELLS_PER_RADIAN * vec2(atan(pixel.toCamera.x, pixel.toCamera.z) * 0.6, pixel.toCamera.y));
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    float phase = fract((mixed.x + mixed.y) * mixed.z + CHANGES_PER_SLOPE * (slope.x + slope.y));
    // The eighth power of a triangle wave has a mean of a ninth.
    float flash = 9.0 * square(square(square(2.0 * phase - 1.0)));
    return mix(1.0, flash, sparkle * clamp01(slopeVariance / SMOOTH_VARIANCE));
}
