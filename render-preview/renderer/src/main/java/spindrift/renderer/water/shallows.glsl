// What the coast does to the water's look. LOD 0 sees the real bed, and fades into LOD 1 before it ends.
// Set by WaterShadingPass.java.
#include "frame/gbuffer.glsl"
#include "frame/time.glsl"
#include "land/ground-material.glsl"
#include "surf/coastal-foam.glsl"
#include "water/shading/body.glsl"
#include "water/shading/depth.glsl"

uniform float deepDepth;    // see rampPosition()
uniform float deepDistance; // see rampPosition()
uniform float lodDistance;  // from the shore to where LOD 0 ends, m

struct Shallows {
    float rampPosition; // before subsurface scattering
    Reflectance bed;    // of what lies under the water
    float wetness;
    float foam;     // density
    float lodBlend; // 0 is LOD 0, and 1 is LOD 1
};

// Returns the factor on the sunlight at the bed: two nets of bright lines that slide over one another.
float caustics(vec2 position, float logFootprint, float depth, float refractionStrength) {
    // Each net drifts by a whole number of tiles before the time wraps.
    const float FIRST_TILE_METRES = 23.0;
    const vec2 FIRST_DRIFT = vec2(2.3, 0.92);
    const float SECOND_TILE_METRES = 17.0;
    const vec2 SECOND_DRIFT = vec2(0.68, 1.7);
    float cycles = time / (2.0 * PI);
    float first = sampleTiled(groundNoise, position + FIRST_DRIFT * cycles, FIRST_TILE_METRES, logFootprint).a;
    float second = sampleTiled(groundNoise, position.yx - SECOND_DRIFT * cycles, SECOND_TILE_METRES, logFootprint).a;

    const float LINE_GAIN = 1.1;
    const float CROSSING_GAIN = 2.0;
    const float MEAN = 0.52; // subtracted, so that the bed gets no more light in all
    float pattern = LINE_GAIN * (first + second) + CROSSING_GAIN * first * second - MEAN;

    const float CONTRAST = 0.75;
    const float MAX_REFRACTION = 2.0;
    const float FOCUS_PER_DEPTH = 1.5;
    const float FOCUS_PER_WAVE_HEIGHT = 12.0;
    float contrast = CONTRAST * min(refractionStrength, MAX_REFRACTION);
    float focus = contrast * clamp01(FOCUS_PER_DEPTH * depth) * clamp01(FOCUS_PER_WAVE_HEIGHT * waveHeight);
    return max(1.0 + focus * pattern, 0.0);
}

Reflectance refractedBed(Pixel pixel, WaterSurface surface, float depth, float sunVisibility, float strength) {
    vec2 position = pixel.position.xz + refractionOffset(surface, depth, strength);
    Ground bed = seaBedAt(vec3(position.x, pixel.position.y - depth, position.y), pixel.logFootprint);
    return groundReflectance(bed, sunVisibility * caustics(position, pixel.logFootprint, depth, strength));
}

// Returns level, wet sand, which stands in for the bed at LOD 1.
Reflectance levelBed(vec3 sandColor, float sunVisibility) {
    const float WET_SAND_ALBEDO = 0.4;
    vec3 albedo = WET_SAND_ALBEDO * sandColor;
    return Reflectance(albedo * AMBIENT_GAIN, albedo * sunVisibility * max(sunDirection.y, 0.0));
}

Shallows shallowsAt(Pixel pixel, Shore shore, BreakerSurface breaker, WaterSurface surface, float sunVisibility, Look look) {
    Reflectance plainBed = levelBed(look.sandColor, sunVisibility);
#if defined(OPEN_SEA)
    return Shallows(1.0, plainBed, 1.0, 0.0, 1.0);
#elif defined(OPAQUE_WATER)
    float position = rampPosition(shore.effectiveDepth, shore.offshore, deepDepth, deepDistance);
    return Shallows(position, plainBed, 1.0, 0.0, 1.0);
#else
    const vec2 LOD_BLEND_EDGES = vec2(0.65, 1.0); // as fractions of lodDistance
    const float WAVE_DISCOUNT = 0.5;              // a passing wave changes the tint by less than it changes the depth
    float lodBlend = smoothRamp(LOD_BLEND_EDGES, shore.offshore / lodDistance);
    float stillDepth = -terrainHeight(pixel.position.xz);
    float depth = stillDepth + pixel.position.y;
    float tintDepth = mix(depth - WAVE_DISCOUNT * min(pixel.position.y, depth), shore.effectiveDepth, lodBlend);

    Shallows shallows;
    shallows.rampPosition = rampPosition(tintDepth, shore.offshore, deepDepth, deepDistance);
    Reflectance realBed = refractedBed(pixel, surface, depth, sunVisibility, look.refraction);
    shallows.bed = Reflectance(mix(realBed.sky, plainBed.sky, lodBlend), mix(realBed.sun, plainBed.sun, lodBlend));
    shallows.wetness = mix(wetnessAtDepth(depth), 1.0, lodBlend);
    shallows.foam = coastalFoam(shore, breaker, depth) * (1.0 - lodBlend);
    shallows.lodBlend = lodBlend;
    return shallows;
#endif
}
