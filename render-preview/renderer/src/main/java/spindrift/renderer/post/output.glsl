// The last step for each opaque pixel: tone mapping, and dither that keeps smooth skies from banding.
#include "post/tone-mapping.glsl"

// Returns 0 to 1 (Jimenez 2014, "Next generation post processing in Call of Duty: Advanced Warfare").
float interleavedGradientNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

vec3 toDitheredDisplay(vec3 radiance) {
    float dither = (interleavedGradientNoise(gl_FragCoord.xy) - 0.5) / 255.0;
    return toDisplay(radiance) + dither;
}
