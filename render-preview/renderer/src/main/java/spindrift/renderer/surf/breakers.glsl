// The waves in the shallows. SurfWaves.java has the same formulas, and explains their constants. Set by SurfTextures.java.
#include "land/shore.glsl"

const int SURF_COMPONENT_COUNT = 4;

struct SurfComponent {
    vec2 wavenumber;
    vec3 delayWeights;
    float phase; // at the origin, now
    float amplitude;
};

uniform SurfComponent surfComponents[SURF_COMPONENT_COUNT];

// See Breaker.java.
struct Breaker {
    float height;
    float wavelength;
    float phase;
    float stage;
    float setStage; // the stage of the highest wave of a set
    float lip;
    float reach;
    float swashHeight;
    vec2 heading;
};

const float BREAKER_ORBIT = 0.5;

// Returns the sum of the components as a complex number, whose mean square is 1.
vec2 surfPhasor(vec2 rest, vec3 delays) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < SURF_COMPONENT_COUNT; i++) {
        SurfComponent component = surfComponents[i];
        float angle = component.phase + dot(component.wavenumber, rest) + dot(component.delayWeights, delays);
        sum += component.amplitude * vec2(cos(angle), sin(angle));
    }
    return sum;
}

// Returns how high a wave runs up a shore, over its height.
float runUpRatio(float bedSlope) {
    const float RUN_UP_GAIN = 1.2;
    return RUN_UP_GAIN * surf.runUp * min(bedSlope * surf.iribarrenPerSlope, 1.0);
}

float heightPastBar(Shore shore) {
    const float PAST_BAR_RATIO = 0.6;
    return PAST_BAR_RATIO / (shore.inverseBarDepth + 1e-4);
}

// Returns the height in deep water of the highest wave of a set, m.
float highestWave(Shore shore) {
    const float IN_SIGNIFICANT_HEIGHTS = 1.15;
    return IN_SIGNIFICANT_HEIGHTS * surf.height * shore.waveScale * shore.exposure;
}

Breaker breakerAt(vec2 rest, Shore shore) {
    const float BREAKING_RATIO = 0.78;
    const float BORE_RATIO = 0.5;
    const vec2 BORE_STAGES = vec2(1.0, 1.8);
    const float MIN_DEPTH = 0.03;
    const float MAX_RELATIVE_DEPTH = 1.6;
    const vec2 PLUNGING_IRIBARRENS = vec2(0.35, 0.8);
    const float SPILLING_LIP = 0.35;
    const float SWASH_DEPTH = 1.5;
    vec4 timing = surfTexel(SURF_TIMING, 0.5 + rest / shoreMapSize);
    vec2 phasor = surfPhasor(rest, timing.xyz);
    float offshoreHeight = surf.height * shore.waveScale * shore.exposure * sqrt(0.5 * dot(phasor, phasor));
    float water = shore.effectiveDepth + MIN_DEPTH;
    float relativeDepth = min(2.0 * PI * water / surf.wavelength, MAX_RELATIVE_DEPTH);
    float shoaled = (1.0 + relativeDepth / 4.0 + square(relativeDepth) / 20.0) * inversesqrt(sqrt(4.0 * relativeDepth));
    float unbroken = min(offshoreHeight * shoaled, heightPastBar(shore));
    float reach = runUpRatio(timing.w) * min(offshoreHeight, heightPastBar(shore));

    Breaker wave;
    wave.phase = fract(-atan(phasor.y, phasor.x + 1e-9) / (2.0 * PI));
    wave.stage = unbroken / (BREAKING_RATIO * water);
    wave.setStage = min(highestWave(shore) * shoaled, heightPastBar(shore)) / (BREAKING_RATIO * water);
    wave.height = shore.surfWeight * min(unbroken, water * mix(BREAKING_RATIO, BORE_RATIO, smoothRamp(BORE_STAGES, wave.stage)));
    wave.wavelength = surf.wavelength * sqrt(relativeDepth) * (1.0 - relativeDepth / 6.0);
    wave.lip = surf.steepness * mix(SPILLING_LIP, 1.0, smoothRamp(PLUNGING_IRIBARRENS, timing.w * surf.iribarrenPerSlope));
    wave.reach = reach;
    wave.swashHeight = shore.surfWeight * reach * smoothRamp(vec2(SWASH_DEPTH * reach + MIN_DEPTH, 0.0), shore.effectiveDepth);
    wave.heading = shore.surfHeading;
    return wave;
}

// Returns the forward displacement and the height at a phase, m, and the foam.
vec3 breakerSection(Breaker wave, float phase) {
    vec4 profile = breakerProfile(phase, wave.stage);
    float forward = wave.height * (BREAKER_ORBIT * sin(2.0 * PI * phase) + wave.lip * profile.y);
    return vec3(forward, wave.height * profile.x + wave.swashHeight * profile.w, profile.z);
}

// Returns 1 where a wave spans enough cells or pixels of some size, m, to show, and 0 where it does not.
float breakerResolved(Breaker wave, float size) {
    const vec2 FADE_SIZES = vec2(0.45, 0.15); // in wavelengths
    const float MIN_WAVELENGTH = 0.15;        // of that in deep water; the swash is never shorter
    return smoothRamp(FADE_SIZES, size / max(wave.wavelength, MIN_WAVELENGTH * surf.wavelength));
}

// Returns how far the surf moves a vertex of a grid. The profile is averaged over the cell, or its front would swim.
vec3 surfDisplacementAt(vec2 rest, float cellSize, Shore shore) {
    const float MAX_BLUR = 0.08; // periods
    if (shore.surfWeight <= 0.0) {
        return vec3(0.0);
    }
    Breaker wave = breakerAt(rest, shore);
    float blur = min(0.4 * cellSize / wave.wavelength, MAX_BLUR);
    vec3 section = 0.5 * (breakerSection(wave, wave.phase - blur) + breakerSection(wave, wave.phase + blur));
    return breakerResolved(wave, cellSize) * vec3(section.x * wave.heading, section.y).xzy;
}
