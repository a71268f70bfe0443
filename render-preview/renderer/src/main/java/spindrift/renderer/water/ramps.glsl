// The artist's ramps, as two rows of one texture for the preset and two more for each zone that has a look.
// See RampTexels.java. `rest` is the place on the sea.
#include "frame/look.glsl"

uniform sampler2D ramps;

const int RAMP_ROWS_PER_LOOK = 2;

vec4 sampleRampRow(int row, float position) {
    const float TEXELS = 256.0;
    float rows = float(textureSize(ramps, 0).y);
    float u = (position * (TEXELS - 1.0) + 0.5) / TEXELS;
    return textureLod(ramps, vec2(u, (float(row) + 0.5) / rows), 0.0);
}

vec4 sampleRamp(int row, float position, vec2 rest) {
    vec4 value = sampleRampRow(row, position);
#ifndef NO_ZONES
    for (int i = 0; i < lookZoneCount; i++) {
        value = mix(value, sampleRampRow(RAMP_ROWS_PER_LOOK * (1 + i) + row, position), lookWeight(i, rest));
    }
#endif
    return value;
}

// Returns the tint in sRGB and the opacity, from shallow (0) to deep (1).
vec4 tintAndOpacityRamp(float position, vec2 rest) {
    return sampleRamp(0, position, rest);
}

// Returns the weight of each foam map.
vec3 foamRamp(float density, vec2 rest) {
    return sampleRamp(1, density, rest).rgb;
}
