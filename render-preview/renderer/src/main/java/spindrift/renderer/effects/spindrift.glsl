// What follows from the four random numbers of a sprite of spindrift.
#include "frame/time.glsl"
#include "gl/common.glsl"
#include "water/cascades.glsl"

// A whole number of lives passes before the time wraps.
const float LIFE_SECONDS = 0.5 * PI;

const float MIN_BOX_METRES = 200.0;

// Returns the width of the box that it lives in, m.
float spindriftBoxSize(vec4 random) {
    const float OCTAVES = 2.6; // gives three sizes, of which the largest is the rarest
    return MIN_BOX_METRES * exp2(floor(OCTAVES * random.w));
}

// Returns 0 to 1.
float spindriftAge(vec4 random) {
    return fract(time / LIFE_SECONDS + random.z);
}

// Returns metres. A sprite grows with age, and is larger in a larger box, where there are fewer for each area.
float spindriftRadius(vec4 random) {
    const float IN_CALM = 0.8;
    const float PER_WAVE_HEIGHT = 0.16;
    float atMidLife = IN_CALM + PER_WAVE_HEIGHT * waveHeight;
    return atMidLife * (0.5 + spindriftAge(random)) * sqrt(spindriftBoxSize(random) / MIN_BOX_METRES);
}
