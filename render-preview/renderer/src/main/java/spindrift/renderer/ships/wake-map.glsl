// What ships do to the water. The map warps the whole sea into a square, finest at its centre. Set by WakeMap.java.

uniform sampler2D wakeMap; // r: foam, g: shadow, ba: slope
uniform sampler2D wakeHeightMap;
uniform vec2 wakeMapCentre;
uniform float wakeMapRadius; // the metres from the centre to halfway to an edge
uniform float wakeMapSize;   // texels

struct Wake {
    float foam;   // density
    float shadow; // the fraction of the sunlight that ships hide
    vec2 slope;
};

// The map's edges are at ±1.
vec2 worldToWakeMap(vec2 position) {
    vec2 offset = position - wakeMapCentre;
    return offset / (abs(offset) + wakeMapRadius);
}

vec2 wakeMapToWorld(vec2 mapPosition) {
    return wakeMapCentre + wakeMapRadius * mapPosition / max(1.0 - abs(mapPosition), 1e-4);
}

// Returns metres.
vec2 wakeTexelSize(vec2 position) {
    vec2 stretch = 1.0 + abs(position - wakeMapCentre) / wakeMapRadius;
    return 2.0 * wakeMapRadius / wakeMapSize * stretch * stretch;
}

Wake wakeAt(vec2 position) {
    vec4 texel = textureLod(wakeMap, 0.5 + 0.5 * worldToWakeMap(position), 0.0);
    return Wake(texel.r, min(texel.g, 1.0), texel.ba);
}

float wakeHeightAt(vec2 position) {
    return textureLod(wakeHeightMap, 0.5 + 0.5 * worldToWakeMap(position), 0.0).r;
}
