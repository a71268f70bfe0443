// Where foam lies, and its pattern. Set by WaterShadingPass.java.
#include "frame/wind.glsl"
#include "noise/patch-noise.glsl"
#include "water/shading/foam.glsl"
#include "water/waves.glsl"

uniform sampler2D foamMaps;
uniform float foamMapSize;           // metres
uniform float foamLogTexelsPerMetre; // base 2
uniform float streakFraction;        // of the foam, which the wind has drawn out into streaks
uniform float meanFoamDensity;       // over the whole sea

// Warps the foam's patterns, so that their repeats do not line up.
vec2 warpedFoamPosition(vec2 rest, Waves waves) {
    const vec2 WARP_METRES = vec2(9.0, 2.5);
    const float CROSS_WARP_METRES = 3.0;
    return rest + WARP_METRES * waves.patchNoise + CROSS_WARP_METRES * waves.patchNoise.yx;
}

// Returns long, thin lines down the wind, with a mean of 1.
float streakPattern(vec2 position, float logFootprint) {
    const vec2 TILE_METRES = vec2(1500.0, 130.0); // along the wind and across it
    const float INVERSE_MEAN = 5.0;               // of the noise's blue channel
    const float FADE_PER_OCTAVE = 0.6;
    vec2 inWindFrame = vec2(dot(position, downwind), dot(position, vec2(-downwind.y, downwind.x)));
    float sharpened = logFootprint - 1.0;
    float mip = mipLevel(sharpened + log2(PATCH_NOISE_TEXELS / TILE_METRES.y));
    float lines = INVERSE_MEAN * textureLod(patchNoise, inWindFrame / TILE_METRES, mip).b;
    // From far off, their repeats would join up into stripes.
    return mix(lines, 1.0, clamp01(FADE_PER_OCTAVE * sharpened));
}

// Moves some of the crests' foam into streaks, and keeps the total. `openSea` is 0 in the shallows and 1 at sea.
float withStreaks(float density, vec2 position, float logFootprint, float openSea) {
    const float LOCAL_SHARE = 0.35; // the rest of a streak's foam comes from the whole sea
    float streaks = streakPattern(position, logFootprint) * mix(meanFoamDensity * openSea, density, LOCAL_SHARE);
    float freshness = density * density;
    return mix(density, streaks, streakFraction * (1.0 - freshness));
}

// Returns the density of the foam from breaking waves. It thickens where the surface is compressed.
float whitecapDensity(Waves waves, Shore shore, vec2 position, float logFootprint) {
    const float GAIN = 1.05;
    const float GAIN_PER_COMPRESSION = 1.8;
    float openSea = square(shoaling(shore, cascades[1].inverseFullDepth));
    return withStreaks(waves.foam, position, logFootprint, openSea) * (GAIN + GAIN_PER_COMPRESSION * waves.compression);
}

// Returns the density of the bubbles under the surface, 0 to 1.
float bubbleDensity(float waveFoam, float wakeFoam) {
    const float WAKE_GAIN = 1.5;
    const float MAX_IN_WAKE = 0.8;
    return max(waveFoam, min(WAKE_GAIN * wakeFoam, MAX_IN_WAKE));
}

// Looks up the foam maps, and weighs them by the foam ramp's colour.
float foamWeightAt(vec3 rampColor, vec2 position, float logFootprint) {
    const float MIP_BIAS = -0.5;
    float mip = logFootprint + MIP_BIAS + foamLogTexelsPerMetre;
    vec3 maps = textureLod(foamMaps, position / foamMapSize, mipLevel(mip)).rgb;

    // The same maps, much smaller, fray the edges that a close camera sees.
    const float DETAIL_SCALE = 6.3;
    const float MIN_FRAY = 0.62;
    const float FRAY_FROM_MEDIUM = 0.6;
    const float FRAY_FROM_COARSE = 0.5;
    vec2 detailUv = position.yx * DETAIL_SCALE / foamMapSize;
    vec3 detail = textureLod(foamMaps, detailUv, mipLevel(mip + log2(DETAIL_SCALE))).rgb;
    float fray = MIN_FRAY + FRAY_FROM_MEDIUM * detail.b + FRAY_FROM_COARSE * detail.r;

    return fray * foamWeight(rampColor, maps);
}
