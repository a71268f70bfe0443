// The foam that lies along the waterline, apart from that of the breakers. Set by WaterUniforms.java.
#include "surf/breaker-surface.glsl"
#include "water/cascades.glsl"

uniform float surfAmount;

// Returns its density in water of some depth, m.
float coastalFoam(Shore shore, BreakerSurface breaker, float depth) {
    const float HALF_ENERGY_WAVE_HEIGHT = 0.45;
    const float STANDING_FOAM = 0.1;
    const float STIRRED_FOAM = 0.15;
    float height = waveHeight * shore.exposure;
    float energy = height / (height + HALF_ENERGY_WAVE_HEIGHT);
    float standing = shore.foam * energy * (STANDING_FOAM + STIRRED_FOAM * breaker.foam);

    // The edge of each wave carries a line of foam up the sand.
    const float EDGE_DENSITY = 0.55;
    const float EDGE_PER_WAVE_HEIGHT = 4.0;
    const vec2 EDGE_DEPTHS = vec2(0.13, 0.02); // metres
    float edge = EDGE_DENSITY * clamp01(EDGE_PER_WAVE_HEIGHT * height) * smoothRamp(EDGE_DEPTHS, depth);
    return surfAmount * (standing + edge);
}
