// A puff of spindrift, from its four random numbers.
#include "water/cascades.glsl"
#include "gl/common.glsl"

// A whole number of lives fits into the time's wrap.
const float LIFE_SECONDS = 0.5 * PI;

// The width of the box that it lives in, in metres.
float boxOf(vec4 random) {
    return 200.0 * exp2(floor(2.6 * random.w));
}

float ageOf(vec4 random) {
    return fract(time / LIFE_SECONDS + random.z);
}

float sizeOf(vec4 random) {
    return (0.8 + 0.16 * waveHeight) * (0.5 + ageOf(random)) * sqrt(boxOf(random) / 200.0);
}
