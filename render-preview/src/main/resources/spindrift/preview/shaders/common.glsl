// Small things that every shader needs.

const float PI = 3.14159265;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

// A cubic fit of the sRGB curve, within 0.002.
vec3 srgbToLinear(vec3 color) {
    return color * (color * (color * 0.305306 + 0.682171) + 0.012523);
}

// Radiance up to this fits in a byte texture. The square root keeps the steps fine in the dark.
const float BRIGHTEST_PACKED = 3.0;

vec3 packRadiance(vec3 radiance) {
    return sqrt(radiance / BRIGHTEST_PACKED);
}

vec3 unpackRadiance(vec3 texel) {
    return texel * texel * BRIGHTEST_PACKED;
}
