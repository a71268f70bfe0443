// The slope and the foam of the surf under one pixel.
#include "noise/patch-noise.glsl"
#include "surf/breakers.glsl"

// What a breaker adds to the shading of a pixel.
struct BreakerSurface {
    vec2 slope;
    float foam;       // density
    float whiteWater; // 0 to 1: how much of it is the thick foam of a breaking crest or a bore
    float face;       // 0 to 1: how much it is a steep front, which is dark and hides the bed
    float thinness;   // 0 to 1: how much it is the top of such a front, which light comes through
};

// Returns two noises around 0: a broad one, and one of the size of a bore's lobes.
vec2 surfNoise(vec2 rest, float logFootprint) {
    const float BROAD_TILE_METRES = 900.0;
    const float LOBE_TILE_METRES = 67.0;
    float broadMip = mipLevel(logFootprint + log2(PATCH_NOISE_TEXELS / BROAD_TILE_METRES));
    float lobeMip = mipLevel(logFootprint + log2(PATCH_NOISE_TEXELS / LOBE_TILE_METRES));
    return vec2(textureLod(patchNoise, rest / BROAD_TILE_METRES, broadMip).r, textureLod(patchNoise, rest / LOBE_TILE_METRES, lobeMip).r) - 0.5;
}

// Returns the density of the foam that earlier waves have left: all over a heavy surf, and at the foot of a steep shore.
float lingeringFoam(Breaker wave, Shore shore, float noise) {
    const vec2 BROKEN_STAGES = vec2(0.8, 1.7);
    const vec2 HEAVY_HEIGHTS = vec2(1.0, 7.0);
    const float IN_HEAVY_SURF = 0.42;
    const float BACKWASH_WIDTH = 7.0; // in run-ups
    const vec2 BACKWASH_RUN_UPS = vec2(0.8, 4.0);
    const float IN_BACKWASH = 0.8;
    const float PATCHINESS = 1.3;
    float heavy = IN_HEAVY_SURF * smoothRamp(BROKEN_STAGES, wave.setStage) * smoothRamp(HEAVY_HEIGHTS, highestWave(shore));
    float nearShore = smoothRamp(vec2(BACKWASH_WIDTH * wave.reach + 1.0, 0.0), shore.offshore);
    float backwash = IN_BACKWASH * nearShore * smoothRamp(BACKWASH_RUN_UPS, wave.reach);
    return max(heavy, backwash) * (1.0 + PATCHINESS * noise);
}

BreakerSurface breakerSurfaceAt(vec2 rest, float logFootprint, Shore shore) {
    if (shore.surfWeight <= 0.0) {
        return BreakerSurface(vec2(0.0), 0.0, 0.0, 0.0, 0.0);
    }
    const float MIN_STEP = 0.006; // periods
    const float MAX_STEP = 0.1;
    const float MIN_STRETCH = 0.3; // keeps the slope finite under a lip
    Breaker wave = breakerAt(rest, shore);
    float footprint = exp2(logFootprint);
    float resolved = breakerResolved(wave, footprint);
    float phaseStep = clamp(0.4 * footprint / wave.wavelength, MIN_STEP, MAX_STEP);
    wave.swashHeight = 0.0; // the swash lies along the sand
    vec3 ahead = breakerSection(wave, wave.phase - phaseStep);
    vec3 behind = breakerSection(wave, wave.phase + phaseStep);
    float metres = 2.0 * phaseStep * wave.wavelength;
    float slope = resolved * (ahead.y - behind.y) / max(metres + ahead.x - behind.x, MIN_STRETCH * metres);

    // White water runs ahead in lobes, and some stretches of a crest break before others.
    const vec2 LOBE_PHASES = vec2(0.022, 0.035);
    const vec2 UNEVEN_STAGES = vec2(0.3, 0.1);
    const float UNEVEN_TRAIL = 1.1;
    const float MEAN_FOAM = 0.33;
    const vec2 FOAMING_STAGES = vec2(0.95, 1.5);
    vec2 noise = surfNoise(rest, logFootprint);
    float foamPhase = wave.phase + dot(LOBE_PHASES, noise);
    float foamStage = wave.stage * (1.0 + dot(UNEVEN_STAGES, noise));
    float onWave = 0.5 * (breakerProfile(foamPhase - phaseStep, foamStage).z + breakerProfile(foamPhase + phaseStep, foamStage).z);
    onWave *= 1.0 + UNEVEN_TRAIL * noise.x * (1.0 - onWave);
    float fresh = shore.surfWeight * surf.foam * mix(MEAN_FOAM * smoothRamp(FOAMING_STAGES, wave.stage), onWave, resolved);
    float lingering = clamp01(shore.surfWeight * surf.foam * lingeringFoam(wave, shore, noise.x));

    const vec2 WHITE_WATER_DENSITIES = vec2(0.35, 1.0);
    const vec2 WHITE_WATER_HEIGHTS = vec2(0.0, 0.5);
    const float HALF_FACE_SLOPE = 0.15;
    const vec2 THIN_HEIGHTS = vec2(0.25, 0.8); // above the mean level, in wave heights
    BreakerSurface surface;
    surface.slope = slope * wave.heading;
    surface.foam = mix(min(fresh, 1.0), 1.0, lingering);
    surface.whiteWater = smoothRamp(WHITE_WATER_DENSITIES, surface.foam) * smoothRamp(WHITE_WATER_HEIGHTS, wave.height);
    surface.face = max(-slope, 0.0) / (abs(slope) + HALF_FACE_SLOPE);
    surface.thinness = square(surface.face) * smoothRamp(THIN_HEIGHTS, behind.y / (wave.height + 1e-3));
    return surface;
}
