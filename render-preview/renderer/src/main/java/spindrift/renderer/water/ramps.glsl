// The artist's ramps, as the two rows of one texture. Set by RampTexture.java.

uniform sampler2D ramps;

vec4 sampleRamp(float row, float position) {
    const float TEXELS = 256.0;
    const float ROWS = 2.0;
    float u = (position * (TEXELS - 1.0) + 0.5) / TEXELS;
    return textureLod(ramps, vec2(u, (row + 0.5) / ROWS), 0.0);
}

// Returns the tint in sRGB and the opacity, from shallow (0) to deep (1).
vec4 tintAndOpacityRamp(float position) {
    return sampleRamp(0.0, position);
}

// Returns the weight of each foam map.
vec3 foamRamp(float density) {
    return sampleRamp(1.0, density).rgb;
}
