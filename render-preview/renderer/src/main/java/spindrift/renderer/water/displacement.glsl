// How far the waves move the water. This is the surface that WaveField.java gives to ships and to `probe`.
#include "water/cascades.glsl"
#include "land/shore.glsl"

#include "water/bake.glsl"

uniform sampler2D displacementMaps[CASCADES];
uniform sampler2DArray bakedFrames[CASCADES];
uniform BakedSet bakedSets[CASCADES];
uniform float bakedTimes[CASCADES];

// A cubic B-spline from four linear look-ups (Sigg and Hadwiger 2005). Linear alone would show facets.
vec3 spline(sampler2D map, vec2 texel, float size, float mip) {
    vec2 cell = floor(texel);
    vec2 t = texel - cell;
    vec2 s = 1.0 - t;
    vec2 second = 2.0 / 3.0 - 0.5 * t * t * (2.0 - t);
    vec2 fourth = t * t * t / 6.0;
    vec2 low = s * s * s / 6.0 + second;
    vec2 before = (cell - 0.5 + second / low) / size;
    vec2 after = (cell + 1.5 + fourth / (1.0 - low)) / size;
    vec3 upper = mix(textureLod(map, vec2(after.x, before.y), mip), textureLod(map, before, mip), low.x).xyz;
    vec3 lower = mix(textureLod(map, after, mip), textureLod(map, vec2(before.x, after.y), mip), low.x).xyz;
    return mix(lower, upper, low.y);
}

// Waves shorter than two cells would make the grid swim.
float keptOf(int i, float level, Shore shore) {
    return strengths[i].z * shoaling(shore, strengths[i]) * (1.0 - smoothstep(0.5, 1.0, lostAt(bands[i], level)));
}

// GLSL 3.30 lets only a constant choose a sampler.
#ifdef BAKED
#define WAVES(i) sampleBake(bakedFrames[i], bakedSets[i], rest, bakedTimes[i], level - bands[i].z).xyz
#else
#define WAVES(i) spline(displacementMaps[i], rest * bands[i].x * bands[i].y, bands[i].y, level - bands[i].z)
#endif
#define DISPLACEMENT(i) keptOf(i, level, shore) * WAVES(i)

// The last cascade is never as coarse as the grid.
vec3 displacement(vec2 rest, float cell) {
    float level = log2(cell);
    Shore shore = shoreAt(rest);
    return DISPLACEMENT(0) + DISPLACEMENT(1) + DISPLACEMENT(2) + DISPLACEMENT(3);
}
