// Breaks the sun's glitter up into glints. A pixel holds only a few facets that face the sun, so it is bright or dark.
// Set by WaterUniforms.java.
#include "frame/gbuffer.glsl"
#include "gl/random.glsl"

uniform float sparkle;

// Returns how much of the glitter is in single glints, 0 to 1.
float glintShare(float slopeVariance) {
    const float SMOOTH_VARIANCE = 0.004; // smoother water mirrors the sun whole
    return sparkle * clamp01(slopeVariance / SMOOTH_VARIANCE);
}

// Returns the even factor that looks as bright as the glints. They lose light, because the brightest are clipped.
float meanGlintFactor(float slopeVariance) {
    const float UNCLIPPED = 0.3;
    return mix(1.0, UNCLIPPED, glintShare(slopeVariance));
}

// Returns the factor on the glitter, with a mean of 1. It twinkles as the slope changes.
float glintFactor(Pixel pixel, vec2 slope, float slopeVariance) {
    const vec2 CELLS_PER_RADIAN = vec2(540.0, 900.0); // of bearing and of elevation
    const float CHANGES_PER_SLOPE = 3.0;
    const float INVERSE_MEAN = 9.0; // of the eighth power of a triangle wave
    vec2 cell = floor(CELLS_PER_RADIAN * vec2(atan(pixel.toCamera.x, pixel.toCamera.z), pixel.toCamera.y));
    float phase = fract(randomInCell(vec3(cell, 0.0)).x + CHANGES_PER_SLOPE * (slope.x + slope.y));
    float flash = INVERSE_MEAN * square(square(square(2.0 * phase - 1.0)));
    return mix(1.0, flash, glintShare(slopeVariance));
}
