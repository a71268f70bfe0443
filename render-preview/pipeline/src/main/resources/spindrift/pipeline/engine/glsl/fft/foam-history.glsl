// The pass after the FFT: it fades the last frame's foam and adds that of the crests, as FoamSimulation.java does.
#include "fft/layout.glsl"
#include "water/cascades.glsl"

uniform sampler2D fftResult;
uniform sampler2D previousFoam;
uniform float foamFade; // the factor on previousFoam
uniform float foamGains[CASCADE_COUNT];
uniform float foamStarts[CASCADE_COUNT];

// After a jump in time, some frames also add the foam of earlier crests.
uniform sampler2D pastCrests;
uniform int firstPastStep; // 0 in any other frame
uniform float foamDecay;   // per second
uniform float foamStepSeconds[CASCADE_COUNT];
uniform float foamSteps[CASCADE_COUNT];

vec4 foamOfCrests(int cascade, vec4 compression) {
    return min(compression * cascades[cascade].slopeRange * foamGains[cascade] - foamStarts[cascade], 1.0);
}

float pastFoam(int cascade, ivec2 pixel) {
    vec4 foam = vec4(0.0);
    for (int row = 0; row < PAST_CREST_ROWS; row++) {
        vec4 steps = float(firstPastStep + 4 * row) + vec4(0.0, 1.0, 2.0, 3.0);
        vec4 fade = exp(-foamDecay * foamStepSeconds[cascade] * steps) * step(steps, vec4(foamSteps[cascade] + 0.5));
        foam = max(foam, fade * foamOfCrests(cascade, texelFetch(pastCrests, pixel + ivec2(0, row * FFT_SIZE), 0)));
    }
    return max(max(foam.x, foam.y), max(foam.z, foam.w));
}

// The density is x + y. One half float is too coarse for the fade of a single frame.
vec4 foamTexel(ivec2 pixel) {
    const float COARSE_LEVELS = 256.0;
    int cascade = pixel.x / FFT_SIZE;
    vec4 previous = texelFetch(previousFoam, pixel, 0);
    float fresh = foamOfCrests(cascade, texelFetch(fftResult, pixel + ivec2(0, SURFACE_ROW * FFT_SIZE), 0)).z;
    float density = max(foamFade > 0.0 ? foamFade * (previous.x + previous.y) : 0.0, fresh);
    if (firstPastStep > 0) {
        density = max(density, pastFoam(cascade, pixel));
    }
    float coarse = floor(density * COARSE_LEVELS) / COARSE_LEVELS;
    return vec4(coarse, density - coarse, 0.0, 1.0);
}
