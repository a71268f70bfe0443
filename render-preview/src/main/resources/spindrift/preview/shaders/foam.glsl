// From a density of foam to its look: the ramp's colour weighs the three maps.
#include "common.glsl"
#include "ramp.glsl"

uniform sampler2D foamMaps;
uniform sampler2D foamRamp;
uniform float foamSize; // metres

const float FOAM_ALBEDO = 0.8;

// How much of the water the foam hides, at a place and a level (see cascades.glsl).
float foamCover(float density, vec2 rest, float level) {
    float mip = level + log2(float(textureSize(foamMaps, 0).x) / foamSize);
    vec3 maps = textureLod(foamMaps, rest / foamSize, mip).rgb;
    float weighed = dot(ramp(foamRamp, density).rgb, maps);
    // Close by, foam is there or it is not. Far off the maps are grey, and a threshold would wipe out thin foam.
    float crisp = smoothstep(0.06, 0.85, weighed);
    return mix(crisp, min(weighed, 1.0), saturate(mip * 0.25 - 0.5));
}
