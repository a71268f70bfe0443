// The sun and the sky. Set by Lighting.java. A light's colour is that of white paper that faces it.
#include "frame/sampling.glsl"

uniform vec3 sunDirection; // towards the sun
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform float adaptation; // the automatic exposure, which sunLight and skyLight already include
uniform sampler2D skyMap;
uniform float skyMapSize; // texels

// The distance from the centre of the sky map, or of the haze map, to its horizon, as a fraction of its width.
const float SKY_MAP_RADIUS = 0.49;

// The factor on skyLight for solid things, which also receive light from their surroundings.
const float AMBIENT_GAIN = 1.25;

const float MAX_PACKED_RADIANCE = 3.0;

// The radiance of a surface for each unit of the sky's light and of the sun's.
struct Reflectance {
    vec3 sky;
    vec3 sun;
};

vec3 litRadiance(Reflectance reflectance) {
    return reflectance.sky * skyLight + reflectance.sun * sunLight;
}

// Fits radiance into a byte texture. The square root keeps the steps fine in the dark.
vec3 packRadiance(vec3 radiance) {
    return sqrt(radiance / MAX_PACKED_RADIANCE);
}

vec3 unpackRadiance(vec3 texel) {
    return texel * texel * MAX_PACKED_RADIANCE;
}

// The sky map is a stereographic projection of the upper half of the sky, which gives the horizon the most texels.
vec3 skyMapDirection(vec2 uv) {
    vec2 projected = (uv - 0.5) / SKY_MAP_RADIUS;
    float up = max(1.0 - dot(projected, projected), 0.0);
    return normalize(vec3(2.0 * projected, up).xzy);
}

// Returns the sky in a direction above the horizon, without the sun's disc, blurred over an angle in radians.
vec3 sampleSkyMap(vec3 direction, float blurAngle) {
    const float UV_PER_RADIAN = 0.35;
    vec2 uv = 0.5 + SKY_MAP_RADIUS * direction.xz / (1.0 + direction.y);
    float blurTexels = blurAngle * skyMapSize * UV_PER_RADIAN;
    return unpackRadiance(textureLod(skyMap, uv, mipLevel(log2(blurTexels + 1e-3))).rgb);
}
