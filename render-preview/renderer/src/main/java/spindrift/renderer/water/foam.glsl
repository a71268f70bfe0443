// Where foam lies, and its pattern. Set by WaterShadingPass.java.
#include "frame/time.glsl"
#include "frame/wind.glsl"
#include "noise/patch-noise.glsl"
#include "water/shading/foam.glsl"
#include "water/waves.glsl"

uniform sampler2D foamMaps;
uniform float foamMapSize;           // metres
uniform float foamLogTexelsPerMetre; // base 2
uniform float streakFraction;        // of the foam, which the wind has drawn out into streaks
uniform float foamRelief;
uniform float bubbleStrength;
uniform float meanFoamDensity;       // over the whole sea

// Warps the foam's patterns, so that their repeats do not line up.
vec2 warpedFoamPosition(vec2 rest, Waves waves) {
    const vec2 WARP_METRES = vec2(9.0, 2.5);
    const float CROSS_WARP_METRES = 3.0;
    return rest + WARP_METRES * waves.patchNoise + CROSS_WARP_METRES * waves.patchNoise.yx;
}

// Returns a net of lines that is stretched along the wind, with a mean of 1. `inWindFrame` is along it and across it.
float streakNet(vec2 inWindFrame, vec2 tileMetres, float logFootprint) {
    const float INVERSE_MEAN = 5.0; // of the noise's blue channel
    const float MIP_BIAS = -0.5;
    float mip = mipLevel(logFootprint + MIP_BIAS + log2(PATCH_NOISE_TEXELS / tileMetres.y));
    return INVERSE_MEAN * textureLod(patchNoise, inWindFrame / tileMetres, mip).b;
}

// Returns windrows and the threads between them, with a mean of 1. They meander down the wind, and merge.
float streakPattern(vec2 position, Waves waves, float logFootprint) {
    const vec2 WINDROW_TILE_METRES = vec2(3100.0, 430.0);
    const vec2 THREAD_TILE_METRES = vec2(370.0, 53.0);
    const vec2 MEANDER_METRES = vec2(36.0, 7.0); // by the broad noise and by the finer one
    const float THREAD_SHARE = 0.5;
    const float THREADS_IN_WINDROWS = 0.6;
    const float FILL_PER_DENSITY = 1.2; // in a hurricane there are threads everywhere
    float across = dot(position, vec2(-downwind.y, downwind.x)) + dot(MEANDER_METRES, waves.patchNoise);
    vec2 inWindFrame = vec2(dot(position, downwind), across);
    float windrows = streakNet(inWindFrame, WINDROW_TILE_METRES, logFootprint);
    const float EVENNESS_WHEN_FULL = 0.5;
    float fill = clamp01(FILL_PER_DENSITY * meanFoamDensity);
    float threads = mix(streakNet(inWindFrame, THREAD_TILE_METRES, logFootprint), 1.0, EVENNESS_WHEN_FULL * fill);
    float gathered = THREADS_IN_WINDROWS * (1.0 - fill);
    return mix(windrows, threads * mix(1.0, windrows, gathered), THREAD_SHARE);
}

// Returns the density of the foam from breaking waves. Where it is fresh it lies as it broke, and thickens as the
// surface is compressed. Of the old foam, some has been drawn out into streaks, which keeps the total.
float whitecapDensity(Waves waves, Shore shore, vec2 position, float logFootprint) {
    const float GAIN = 1.05;
    const float GAIN_PER_COMPRESSION = 1.8;
    const float LOCAL_SHARE = 0.2; // the rest of a streak's foam comes from the whole sea
    float openSea = square(coastalGain(shore, cascades[1].inverseFullDepth, 1.0));
    float streaks = streakPattern(position, waves, logFootprint) * mix(meanFoamDensity * openSea, waves.foam, LOCAL_SHARE);
    float density = mix(waves.foam, streaks, streakFraction * (1.0 - waves.whitecap));
    return max(density * (GAIN + GAIN_PER_COMPRESSION * waves.compression), waves.whitecap);
}

// Returns the density of the bubbles under the surface, 0 to 1. They spread wider than the foam, and outlast a whitecap.
float bubbleDensity(float waveFoam, float wakeFoam) {
    const float WAKE_GAIN = 1.0;
    const float MAX_IN_WAKE = 0.55;
    return bubbleStrength * max(waveFoam, min(WAKE_GAIN * wakeFoam, MAX_IN_WAKE));
}

// Returns the lumps of a whitecap, which tumble down the front of their wave: a slope, and a height around 0.
vec3 foamLumps(vec2 rest, float logFootprint) {
    const float TILE_METRES = 19.0;
    const float STEP_METRES = 0.22;
    const float SPEED = 1.2; // m/s
    const float SLOPE_GAIN = 0.8;
    const float MEAN_HEIGHT = 0.28; // of the sparse map
    vec2 position = rest - SPEED * time * waveDirection;
    float spacing = max(STEP_METRES, exp2(logFootprint));
    float logStep = log2(spacing);
    float here = sampleTiled(foamMaps, position, TILE_METRES, logStep).g;
    float alongX = sampleTiled(foamMaps, position + vec2(spacing, 0.0), TILE_METRES, logStep).g;
    float alongZ = sampleTiled(foamMaps, position + vec2(0.0, spacing), TILE_METRES, logStep).g;
    return vec3(foamRelief * SLOPE_GAIN * (vec2(alongX, alongZ) - here) / spacing, here - MEAN_HEIGHT);
}

// Returns 0 for lace and 1 for a whitecap. `otherFoam` is the density of that from surf and wakes.
float foamThickness(float whitecap, float otherFoam, float lump) {
    const vec2 EDGES = vec2(0.12, 0.75);
    const float RAGGEDNESS = 1.3;
    const float OTHER_FOAM_GAIN = 0.6;
    return smoothRamp(EDGES, max(whitecap, OTHER_FOAM_GAIN * otherFoam) * (1.0 + RAGGEDNESS * lump));
}

// Looks up the foam maps, and weighs them by the foam ramp's colour.
float foamWeightAt(vec3 rampColor, vec2 position, float logFootprint) {
    const float MIP_BIAS = -0.5;
    float mip = logFootprint + MIP_BIAS + foamLogTexelsPerMetre;
    vec3 maps = textureLod(foamMaps, position / foamMapSize, mipLevel(mip)).rgb;

#ifdef FAST_FRAME
    return foamWeight(rampColor, maps);
#else
    // The same maps, much smaller, fray the edges that a close camera sees.
    const float DETAIL_SCALE = 6.3;
    const float MIN_FRAY = 0.62;
    const float FRAY_FROM_MEDIUM = 0.6;
    const float FRAY_FROM_COARSE = 0.5;
    vec2 detailUv = position.yx * DETAIL_SCALE / foamMapSize;
    vec3 detail = textureLod(foamMaps, detailUv, mipLevel(mip + log2(DETAIL_SCALE))).rgb;
    float fray = MIN_FRAY + FRAY_FROM_MEDIUM * detail.b + FRAY_FROM_COARSE * detail.r;

    return fray * foamWeight(rampColor, maps);
#endif
}
