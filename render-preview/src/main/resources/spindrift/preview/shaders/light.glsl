// The sun, the sky and the air. Set by Light.java. A light's colour is that of white paper that faces it.
#include "common.glsl"

uniform vec3 sunDirection;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform float adaptation;
uniform float visibility; // metres
uniform sampler2D airTable;
uniform sampler2D skyMap;
uniform float skyMapSize;

const float EARTH_RADIUS = 6.36e6;
const float HAZE_SCALE_HEIGHT = 500.0;

// The sky behind the clouds, by the cosine of the turn from the sun's bearing and the sine of the elevation.
vec3 air(float turnCosine, float elevationSine) {
    vec2 size = vec2(textureSize(airTable, 0));
    vec2 place = sqrt(clamp(vec2(0.5 - 0.5 * turnCosine, elevationSine), 0.0, 1.0));
    return adaptation * textureLod(airTable, (place * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

vec2 sunBearing() {
    return sunDirection.xz / max(length(sunDirection.xz), 1e-4);
}

// What distant things fade to: the sky's own colour at the horizon. Steep rays get the mean of all bearings.
vec3 hazeColor(vec3 ray) {
    return air(dot(ray.xz, sunBearing()), 0.0);
}

// How much of a point at sea level the air hides. The drawn sea is flat, but the air ends at the round Earth's horizon.
float hazeAmount(float range, float eyeHeight) {
    float height = max(eyeHeight, 2.0);
    float throughAir = min(range, sqrt(2.0 * EARTH_RADIUS * height));
    float thinning = 1.0 / (1.0 + height / HAZE_SCALE_HEIGHT);
    return 1.0 - exp(-throughAir * thinning / visibility);
}

// The sky map is a stereographic projection of the upper half of the sky, which gives the horizon the most texels.
const float SKY_MAP_RADIUS = 0.49;

vec3 skyMapDirection(vec2 place) {
    vec2 flattened = (place - 0.5) / SKY_MAP_RADIUS;
    return normalize(vec3(2.0 * flattened, max(1.0 - dot(flattened, flattened), 0.0)).xzy);
}

// The sky in a direction above the horizon, without the sun's disc, blurred over an angle in radians.
vec3 reflectedSky(vec3 direction, float blur) {
    vec2 place = 0.5 + SKY_MAP_RADIUS * direction.xz / (1.0 + direction.y);
    return unpackRadiance(textureLod(skyMap, place, log2(blur * skyMapSize * 0.35 + 1e-3)).rgb);
}
