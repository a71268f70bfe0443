// The sun, the sky and the air. Set by Lighting.java. A light's colour is that of white paper that faces it.
#include "gl/common.glsl"

uniform vec3 sunDirection;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform float adaptation;
uniform float visibility; // metres
uniform sampler2D skyMap;
uniform float skyMapSize;
uniform sampler2D hazeMap;

const float EARTH_RADIUS = 6.36e6;
const float HAZE_SCALE_HEIGHT = 500.0;

// The part of a map's width from its middle to the horizon.
const float SKY_MAP_RADIUS = 0.49;

// What distant things fade to: the sky's own colour at the horizon.
vec3 hazeColor(vec3 ray) {
    return textureLod(hazeMap, 0.5 + SKY_MAP_RADIUS * ray.xz, 0.0).rgb;
}

// How much of a point at sea level the air hides. The drawn sea is flat, but the air ends at the round Earth's horizon.
float hazeAmount(float range, float eyeHeight) {
    float height = max(eyeHeight, 2.0);
    float throughAir = min(range, sqrt(2.0 * EARTH_RADIUS * height));
    float thinning = 1.0 / (1.0 + height / HAZE_SCALE_HEIGHT);
    return 1.0 - exp(-throughAir * thinning / visibility);
}

vec3 hazed(vec3 radiance, vec3 ray, float range, float eyeHeight) {
    return mix(radiance, hazeColor(ray), hazeAmount(range, eyeHeight));
}

// The sky map is a stereographic projection of the upper half of the sky, which gives the horizon the most texels.
vec3 skyMapDirection(vec2 place) {
    vec2 flattened = (place - 0.5) / SKY_MAP_RADIUS;
    return normalize(vec3(2.0 * flattened, max(1.0 - dot(flattened, flattened), 0.0)).xzy);
}

// The sky in a direction above the horizon, without the sun's disc, blurred over an angle in radians.
vec3 reflectedSky(vec3 direction, float blur) {
    vec2 place = 0.5 + SKY_MAP_RADIUS * direction.xz / (1.0 + direction.y);
    return unpackRadiance(textureLod(skyMap, place, mipLevel(log2(blur * skyMapSize * 0.35 + 1e-3))).rgb);
}
