// From a density of foam to its look: the ramp's colour weighs the three maps.
#include "common.glsl"
#include "ramp.glsl"

uniform sampler2D foamMaps;
uniform sampler2D foamRamp;
uniform sampler2D patchMap;
uniform float foamSize;  // metres
uniform vec2 downwind;
uniform float streaking; // the part of the foam that the wind has drawn out into streaks
uniform float meanFoam;  // the density over the whole sea

const float FOAM_ALBEDO = 0.85;

// A level is the base-2 logarithm of the metres under a pixel.
float mipOf(sampler2D map, float metresAcross, float level) {
    return level + log2(float(textureSize(map, 0).x) / metresAcross);
}

// Long, thin lines down the wind. Their mean is 1.
float streaks(vec2 rest, float level) {
    const vec2 METRES = vec2(1500.0, 130.0);
    vec2 place = vec2(dot(rest, downwind), dot(rest, vec2(-downwind.y, downwind.x)));
    return 5.0 * textureLod(patchMap, place / METRES, mipOf(patchMap, METRES.y, level - 1.0)).b;
}

// Moves some of the crests' foam into streaks, and keeps the total.
float streaked(float density, vec2 rest, float level) {
    float drawnOut = streaks(rest, level) * mix(meanFoam, density, 0.35);
    float fresh = density * density;
    return mix(density, drawnOut, streaking * (1.0 - fresh));
}

// The weighed sum of the maps, which may pass 1, and how much of the water it hides.
vec2 foamLook(float density, vec2 rest, float level) {
    float mip = mipOf(foamMaps, foamSize, level);
    float weighed = dot(ramp(foamRamp, density).rgb, textureLod(foamMaps, rest / foamSize, mip).rgb);
    // Close by, foam is there or it is not. Far off the maps are grey, and a threshold would wipe out thin foam.
    float crisp = smoothstep(0.04, 0.9, weighed);
    return vec2(weighed, mix(crisp, min(weighed, 1.0), saturate(mip * 0.25 - 0.5)));
}
