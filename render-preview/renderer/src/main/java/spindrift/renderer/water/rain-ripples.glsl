// What rain does to the surface.
#include "gl/common.glsl"

uniform float rain;

// The slope of rings that spread from where drops have fallen: one in each cell of a grid, at a time of its own.
vec2 rings(vec2 rest, float level) {
    const float CELL_METRES = 0.7;
    vec2 cell = floor(rest / CELL_METRES);
    vec3 random = fract(vec3(43.75, 71.31, 97.13) * fract(dot(cell, vec2(0.1371, 0.5773)) + 0.0173 * cell.x * cell.y));
    vec2 offset = rest / CELL_METRES - cell - 0.3 - 0.4 * random.xy;
    float age = fract(time * 10.0 / (2.0 * PI) + random.z);
    float radius = length(offset);
    float ahead = clamp((radius - 0.24 * age) / 0.07, -1.0, 1.0);
    float seen = saturate(4.0 * rain) * saturate(-3.0 - level);
    return seen * 1.6 * (1.0 - age) * ahead * square(1.0 - ahead * ahead) * offset / max(radius, 1e-3);
}

// Further off, rain only takes the shine off the water.
float rainVariance() {
    return 0.012 * rain;
}
