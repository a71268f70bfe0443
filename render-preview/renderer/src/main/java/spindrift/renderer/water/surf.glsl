// Waves that run up to the shore. They are the sea's own long waves, looked up by the distance from the waterline
// instead of the distance downwind, so they come in the sea's rhythm and sets but lie along any coast.
#include "water/waves.glsl"

uniform vec3 surfWeights; // each of the three longest cascades' share in the sea's height; set by CascadeTextures.java
uniform float surfAmount; // set by WaterShadingPass.java

struct Surf {
    float foam;     // density
    float backwash; // how far the water's edge has sunk, m
};

vec3 surfCascade(int i, vec2 position, float logFootprint) {
    const float MIP_BIAS = 1.0;
    return surfWeights[i] * decodeSigned(cascadeTexel(i, position, logFootprint + MIP_BIAS).xyz);
}

// Returns the breaker's compression and slope. They are a quarter of a period apart, so they give its size and phase.
vec2 breakerPhasor(vec2 rest, float logFootprint, float offshore) {
    const float ALONGSHORE_SCALE = 0.3;
    const float SHOREWARD_SCALE = 26.0;
    const float MAX_INLAND_METRES = 20.0;
    const float ORIGIN_INLAND_METRES = 30.0;
    // The root slows the waves as they near the shore.
    float phaseDistance = sqrt(max(offshore, -MAX_INLAND_METRES) + ORIGIN_INLAND_METRES);
    vec2 position = ALONGSHORE_SCALE * rest - waveDirection * SHOREWARD_SCALE * phaseDistance;
    vec3 wave = surfCascade(0, position, logFootprint);
    wave += surfCascade(1, position, logFootprint);
    wave += surfCascade(2, position, logFootprint);
    return vec2(wave.z, dot(wave.xy, waveDirection));
}

// Returns the white water of a breaker, which rises sharply at its front and trails off behind.
float whiteWater(vec2 phasor) {
    const float SIZE_GAIN = 3.6;
    const float MAX_SIZE = 1.5;
    const float PHASE_LEAD = 0.08; // periods
    const float RISE = 0.05;       // periods
    float size = min(SIZE_GAIN * length(phasor), MAX_SIZE);
    float sinceCrest = fract(atan(phasor.y, phasor.x + 1e-6) / (2.0 * PI) + PHASE_LEAD);
    return size * smoothstep(0.0, RISE, sinceCrest) * square(1.0 - sinceCrest) * (1.0 - sinceCrest);
}

Surf surfAt(vec2 rest, float logFootprint, Shore shore, float depth) {
    const float HALF_ENERGY_WAVE_HEIGHT = 0.45;
    vec2 phasor = breakerPhasor(rest, logFootprint, shore.offshore);
    float breaking = whiteWater(phasor);
    float energy = waveHeight / (waveHeight + HALF_ENERGY_WAVE_HEIGHT);

    const float STANDING_FOAM = 0.13;
    const float BREAKER_FOAM = 1.1;
    float shoreFoam = shore.foam * energy * (STANDING_FOAM + BREAKER_FOAM * breaking);

    // Waves also break over shoals, away from any waterline.
    const vec2 BREAKING_DEPTHS = vec2(1.1, 0.3); // in wave heights
    const vec2 BREAKING_WAVE_HEIGHTS = vec2(0.0, 0.6);
    const float MIN_WAVE_HEIGHT = 0.01;
    const float SHOAL_FOAM = 0.5;
    float relativeDepth = depth / (waveHeight + MIN_WAVE_HEIGHT);
    float shoal = smoothRamp(BREAKING_DEPTHS, relativeDepth) * smoothRamp(BREAKING_WAVE_HEIGHTS, waveHeight);
    float shoalFoam = SHOAL_FOAM * shoal * breaking * breaking;

    const float MAX_BACKWASH_METRES = 0.16;
    const float RUN_UP_GAIN = 1.6;
    const vec2 RUN_UP_PHASE = vec2(0.3, 0.95); // the water runs furthest up the beach after the crest has passed
    float retreat = clamp01(0.5 - RUN_UP_GAIN * dot(phasor, RUN_UP_PHASE));
    return Surf(surfAmount * (shoreFoam + shoalFoam), MAX_BACKWASH_METRES * energy * retreat);
}

// Returns the density of the line of foam that the edge of each wave carries up the sand.
float swashFoam(float depth) {
    const float DENSITY = 0.55;
    const float STRENGTH_PER_WAVE_HEIGHT = 4.0;
    const vec2 DEPTHS = vec2(0.13, 0.02); // metres
    return surfAmount * DENSITY * clamp01(STRENGTH_PER_WAVE_HEIGHT * waveHeight) * smoothRamp(DEPTHS, depth);
}
