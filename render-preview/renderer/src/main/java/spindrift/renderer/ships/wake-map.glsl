// What ships do to the water. The map squeezes the whole sea into a square, finest in its middle. See WakeMap.java.

uniform sampler2D washMap;
uniform sampler2D washHeights;
uniform vec4 washFocus; // the middle, the metres from there to halfway out, and the texels across

struct Wash {
    float foam;  // density
    float shade; // the part of the sun that ships hide
    vec2 slope;
};

// The map's edges are at ±1.
vec2 onWashMap(vec2 place) {
    vec2 offset = place - washFocus.xy;
    return offset / (abs(offset) + washFocus.z);
}

vec2 offWashMap(vec2 point) {
    return washFocus.xy + washFocus.z * point / max(1.0 - abs(point), 1e-4);
}

// The size of a texel, in metres.
vec2 washTexel(vec2 place) {
    vec2 widening = 1.0 + abs(place - washFocus.xy) / washFocus.z;
    return 2.0 * washFocus.z / washFocus.w * widening * widening;
}

Wash washAt(vec2 place) {
    vec4 texel = textureLod(washMap, 0.5 + 0.5 * onWashMap(place), 0.0);
    return Wash(texel.r, min(texel.g, 1.0), texel.ba);
}

float washHeight(vec2 place) {
    return textureLod(washHeights, 0.5 + 0.5 * onWashMap(place), 0.0).r;
}
