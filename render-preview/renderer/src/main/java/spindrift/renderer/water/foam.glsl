// From a density of foam to its look: the ramp's colour weighs the three maps.
#include "water/cascades.glsl"
#include "lighting/lighting.glsl"
#include "noise/patch-noise.glsl"
#include "water/ramps.glsl"
#include "frame/wind.glsl"

uniform sampler2D foamMaps;
uniform float foamSize;  // metres
uniform float foamOctaves; // the base-2 logarithm of its texels to a metre
uniform float streaking; // the part of the foam that the wind has drawn out into streaks
uniform float meanFoam;  // the density over the whole sea

const float FOAM_ALBEDO = 0.85;

struct Foam {
    float cover; // the part of the water that it hides
    vec3 radiance;
};

// Long, thin lines down the wind. Their mean is 1.
float streaks(vec2 rest, float level) {
    const vec2 METRES = vec2(1500.0, 130.0);
    vec2 place = vec2(dot(rest, downwind), dot(rest, vec2(-downwind.y, downwind.x)));
    float lines = 5.0 * textureLod(patchMap, place / METRES, mipLevel(level - 1.0 + log2(PATCH_TEXELS / METRES.y))).b;
    // From far off, their repeats would join up into stripes.
    return mix(lines, 1.0, saturate(0.6 * (level - 1.0)));
}

// Moves some of the crests' foam into streaks, and keeps the total. `open` is 0 in the shallows and 1 at sea.
float streaked(float density, vec2 place, float level, float open) {
    float drawnOut = streaks(place, level) * mix(meanFoam * open, density, 0.35);
    float fresh = density * density;
    return mix(density, drawnOut, streaking * (1.0 - fresh));
}

// `sun` is the part of the sun's light that gets there.
Foam foamAt(float density, vec2 place, float level, vec3 normal, float sun) {
    // The same maps, much smaller, fray the edges that a close eye sees.
    const float FRAY_SHRINK = 6.3;
    float mip = level - 0.5 + foamOctaves;
    vec3 fine = textureLod(foamMaps, place.yx * FRAY_SHRINK / foamSize, mipLevel(mip + log2(FRAY_SHRINK))).rgb;
    float fray = 0.62 + 0.6 * fine.b + 0.5 * fine.r;
    float weighed = fray * dot(foamRamp(density), textureLod(foamMaps, place / foamSize, mipLevel(mip)).rgb);

    // Close by, foam is there or it is not. Far off the maps are grey, and a threshold would wipe out thin foam.
    float crisp = smoothstep(0.1, 0.8, weighed);
    float cover = mix(crisp, min(weighed, 1.0), saturate((level + 1.5) / 3.0));

    // Thin foam is grey, because much of the light goes through it.
    vec3 light = 1.85 * skyLight * (0.2 + 0.8 * normal.y) + sunLight * sun * saturate(0.15 + 0.85 * dot(normal, sunDirection));
    return Foam(cover, FOAM_ALBEDO * light * (0.5 + 0.3 * min(weighed, 2.2)));
}
