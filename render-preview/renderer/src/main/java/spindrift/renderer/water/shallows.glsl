// What the coast does to the water's look. LOD 0 sees the real bed, and fades into what LOD 1 shows before it ends.
#include "land/ground-material.glsl"
#include "frame/gbuffer.glsl"
#include "water/surf.glsl"

uniform float deepAt;      // metres of depth
uniform float offshoreAt;  // metres from the shore
uniform float lodDistance; // likewise
uniform float refractionStrength;

struct Shallows {
    float depth;  // on the ramps, from 0 to 1
    vec3 behind;  // the radiance of what lies under the water
    float wet;    // 0 where the water has run out
    float foam;   // density
    float opaque; // from LOD 0 to LOD 1
};

float rampPosition(float depth, Shore shore) {
    float deep = 1.0 - pow(1.0 - saturate(depth / deepAt), 1.5);
    return deep * mix(0.6, 1.0, saturate((shore.offshore + 0.01) / (offshoreAt + 0.01)));
}

// The light that ripples gather on the bed: two nets of bright lines that slide over one another.
float caustics(vec2 place, float level, float depth) {
    float drift = time / (2.0 * PI);
    float first = tiled(groundMap, place + vec2(2.3, 0.92) * drift, 23.0, level).a;
    float second = tiled(groundMap, place.yx - vec2(0.68, 1.7) * drift, 17.0, level).a;
    float focus = 0.75 * min(refractionStrength, 2.0) * saturate(1.5 * depth) * saturate(12.0 * waveHeight);
    return max(1.0 + focus * (1.1 * (first + second) + 2.0 * first * second - 0.52), 0.0);
}

vec3 bedRadiance(Hit hit, vec3 normal, float depth, float sun) {
    const float AIR_TO_WATER = 0.75;
    vec3 bent = refract(-hit.toEye, normalize(vec3(refractionStrength * normal.xz, normal.y).xzy), AIR_TO_WATER);
    vec2 place = hit.position.xz + bent.xz * clamp(depth, 0.0, 12.0) / max(-bent.y, 0.4);
    Ground bed = bedAt(vec3(place.x, hit.position.y - depth, place.y), hit.level);
    return groundRadiance(bed, sun * caustics(place, hit.level, depth));
}

Shallows shallowsAt(Hit hit, Shore shore, vec3 normal, float sun) {
    vec3 plainSand = 0.4 * sandColor * (1.25 * skyLight + sunLight * sun * max(sunDirection.y, 0.0));
#if defined(OPEN_SEA)
    return Shallows(1.0, plainSand, 1.0, 0.0, 1.0);
#elif defined(OPAQUE_WATER)
    return Shallows(rampPosition(shore.feltDepth, shore), plainSand, 1.0, 0.0, 1.0);
#else
    float opaque = smoothstep(0.65, 1.0, shore.offshore / lodDistance);
    float still = -groundHeight(hit.position.xz);
    Surf surf = surfAt(hit.rest, hit.level, shore, still);
    float depth = still + hit.position.y - surf.backwash;
    float wet = smoothstep(0.0, 0.04, depth);
    // The edge of each wave carries a line of foam up the sand.
    float lip = surfAmount * 0.55 * saturate(4.0 * waveHeight) * smoothstep(0.13, 0.02, depth);
    return Shallows(
        rampPosition(mix(depth - 0.5 * hit.position.y, shore.feltDepth, opaque), shore),
        mix(bedRadiance(hit, normal, depth, sun), plainSand, opaque),
        mix(wet, 1.0, opaque),
        (surf.foam + lip) * (1.0 - opaque),
        opaque);
#endif
}
