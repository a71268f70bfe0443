// What follows from the four random numbers of a sprite of spindrift.
#include "frame/time.glsl"
#include "gl/common.glsl"
#include "water/cascades.glsl"

// A whole number of lives passes before the time wraps.
const float LIFE_SECONDS = 0.5 * PI;

const float MIN_BOX_METRES = 150.0;

// Returns the width of the box that it lives in, m.
float spindriftBoxSize(vec4 random) {
    const float OCTAVES = 3.3; // gives four sizes, of which the largest is the rarest
    return MIN_BOX_METRES * exp2(floor(OCTAVES * random.w));
}

// Returns 0 to 1.
float spindriftAge(vec4 random) {
    return fract(time / LIFE_SECONDS + random.z);
}

// Returns metres. A sprite grows with age, and is larger in a larger box, where there are fewer for each area.
float spindriftRadius(vec4 random) {
    const float GROWTH_WITH_BOX = 0.2;
    const float IN_CALM = 1.1;
    const float PER_WAVE_HEIGHT = 0.13;
    float atMidLife = IN_CALM + PER_WAVE_HEIGHT * waveHeight;
    return atMidLife * (0.5 + spindriftAge(random)) * pow(spindriftBoxSize(random) / MIN_BOX_METRES, GROWTH_WITH_BOX);
}
