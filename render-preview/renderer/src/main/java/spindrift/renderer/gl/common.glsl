// Small things that every shader needs.

const float PI = 3.14159265;

uniform float time; // seconds, wrapped at 200π

uniform float hurried; // 1 in a moving picture, where speed counts for more than the last detail

// A software driver reads only one mipmap if it is asked for a whole one, and that takes half the time.
float mipLevel(float level) {
    return hurried > 0.0 ? floor(level + 0.5) : level;
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

// A level is the base-2 logarithm of the metres under a pixel.
float mipOf(sampler2D map, float metresAcross, float level) {
    return mipLevel(level + log2(float(textureSize(map, 0).x) / metresAcross));
}

vec4 tiled(sampler2D map, vec2 place, float metresAcross, float level) {
    return textureLod(map, place / metresAcross, mipOf(map, metresAcross, level));
}

// The texture coordinates of a place from 0 to 1, in a map whose corners are samples.
vec2 onCorners(sampler2D map, vec2 place) {
    vec2 size = vec2(textureSize(map, 0));
    return (place * (size - 1.0) + 0.5) / size;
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
