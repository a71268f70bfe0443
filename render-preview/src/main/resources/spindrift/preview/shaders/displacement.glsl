// How far the waves move the water. This is the surface that Waves.java gives to ships and to `probe`.
#include "cascades.glsl"
#include "shore.glsl"

uniform sampler2D displacementMaps[CASCADES];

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

vec3 displacementOf(sampler2D map, vec4 band, float present, vec2 rest, float level) {
    float mip = level - band.z;
    // Waves shorter than two cells would make the grid swim.
    float kept = present * (1.0 - smoothstep(0.5, 1.0, lostAt(band, level)));
    return kept * spline(map, rest * band.x * band.y, band.y, mip);
}

// GLSL 3.30 lets only a constant choose a sampler. The last cascade is never as coarse as the grid.
#define DISPLACEMENT(i) displacementOf(displacementMaps[i], bands[i], strengths[i].z * shoaling(shore, strengths[i]), rest, level)

vec3 displacement(vec2 rest, float cell) {
    float level = log2(cell);
    Shore shore = shoreAt(rest);
    return DISPLACEMENT(0) + DISPLACEMENT(1) + DISPLACEMENT(2) + DISPLACEMENT(3);
}
