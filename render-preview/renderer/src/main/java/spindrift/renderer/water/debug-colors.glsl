// The colours of the debug views.
#include "water/surface.glsl"

// A cascade's crests in its own colour, with a line around each tile, for as far as its waves can be seen.
vec3 cascadeColor(int i, vec2 rest, float level, vec3 hue) {
    vec4 band = bands[i];
    float crest = max(signedPart(cascadeTexel(i, rest, level)).z, 0.0);
    vec2 fromEdge = (0.5 - abs(fract(rest * band.x) - 0.5)) / band.x;
    float edge = step(min(fromEdge.x, fromEdge.y), 1.5 * exp2(level));
    return hue * strengths[i].z * (1.0 - lostAt(band, level)) * (0.12 + crest + 0.6 * edge);
}

vec3 cascadeColors(vec2 rest, float level) {
    return cascadeColor(0, rest, level, vec3(1.0, 0.0, 0.0)) + cascadeColor(1, rest, level, vec3(0.0, 1.0, 0.0))
        + cascadeColor(2, rest, level, vec3(0.0, 0.2, 1.0)) + cascadeColor(3, rest, level, vec3(0.7, 0.7, 0.0))
        + cascadeColor(4, rest, level, vec3(0.6, 0.0, 0.6));
}

// LOD 0 is green and turns yellow as it blends; LOD 1 is blue.
vec3 lodColor(float opaque) {
#ifdef CLEAR_WATER
    return vec3(0.1 + 0.9 * opaque, 1.0, 0.2);
#else
    return vec3(0.15, 0.3, 1.0);
#endif
}
