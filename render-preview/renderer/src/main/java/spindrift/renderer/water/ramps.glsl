// The artist's ramps, 256 texels each. Set by RampTexture.java.
uniform sampler2D ramps;

vec4 rampRow(float row, float position) {
    return textureLod(ramps, vec2((position * 255.0 + 0.5) / 256.0, 0.25 + 0.5 * row), 0.0);
}

// Tint in sRGB, and opacity, from shallow (0) to deep (1).
vec4 waterRamp(float depth) {
    return rampRow(0.0, depth);
}

// The weight of each foam map.
vec3 foamRamp(float density) {
    return rampRow(1.0, density).rgb;
}
