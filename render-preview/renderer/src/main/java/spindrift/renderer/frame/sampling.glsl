// Texture look-ups at an explicit mip level. Set by FrameContext.java.
// Throughout the shaders, `logFootprint` is the base-2 logarithm of the metres that one pixel covers.
#include "gl/common.glsl"

uniform bool fastFrame; // whether speed counts for more than the last detail

// A fast frame rounds the level: a software driver then reads one mipmap instead of two, in half the time.
float mipLevel(float level) {
    return fastFrame ? floor(level + 0.5) : level;
}

float mipForFootprint(int texelsAcross, float metresAcross, float logFootprint) {
    float texelsPerMetre = float(texelsAcross) / metresAcross;
    return mipLevel(logFootprint + log2(texelsPerMetre));
}

vec4 sampleTiled(sampler2D map, vec2 position, float metresAcross, float logFootprint) {
    return textureLod(map, position / metresAcross, mipForFootprint(textureSize(map, 0).x, metresAcross, logFootprint));
}

// Maps 0 and 1 to the centres of the first and last texels, for a map whose corners are samples.
vec2 cornerAlignedUv(sampler2D map, vec2 uv) {
    vec2 size = vec2(textureSize(map, 0));
    return (uv * (size - 1.0) + 0.5) / size;
}

// Decodes bytes in which 128 stands for 0. Returns -1 to 1.
vec3 decodeSigned(vec3 texel) {
    return (texel * 255.0 - 128.0) / 127.0;
}
