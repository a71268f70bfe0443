// The editor's wakes for an engine that cannot add up alpha. Hulls and foam are added to a map of height (r), foam (g)
// and shadow (b), which serves as wakeHeightMap. A second pass makes wakeMap from it.
#include "ships/wake.vert"
#include "ships/wake-foam.frag"
#include "ships/wake-hull.frag"

// Returns what one hull adds to wakeHeightMap.
vec3 hullStampTexel(vec2 mapPosition) {
    vec2 position = wakeMapToWorld(mapPosition);
    vec2 local = worldToHull(position);
    vec2 arms = kelvinWake(local);
    float height = (hullWavesHeight(local) + arms.x) * hull.overallLength;
    return vec3(waveFadeAt(position) * height, hullFoamAndShadow(local) + vec2(afloatFraction() * arms.y, 0.0));
}

vec4 wakeMapTexel(vec2 mapPosition) {
    vec2 position = wakeMapToWorld(mapPosition);
    vec2 texelSize = wakeTexelSize(position);
    vec2 east = vec2(0.5 * texelSize.x, 0.0);
    vec2 south = vec2(0.0, 0.5 * texelSize.y);
    float riseEast = wakeHeightAt(position + east) - wakeHeightAt(position - east);
    float riseSouth = wakeHeightAt(position + south) - wakeHeightAt(position - south);
    vec2 foamAndShadow = textureLod(wakeHeightMap, 0.5 + 0.5 * mapPosition, 0.0).gb;
    return vec4(foamAndShadow, vec2(riseEast, riseSouth) / texelSize);
}
