// Aerial perspective. Set by Lighting.java.
#include "lighting/lighting.glsl"

uniform float visibility; // the distance at which the air hides 63 %, m
uniform sampler2D hazeMap;

const float HAZE_SCALE_HEIGHT = 500.0; // metres

// Returns the colour that distant things fade to, which is the sky's at the horizon.
vec3 hazeColor(vec3 ray) {
    return textureLod(hazeMap, 0.5 + SKY_MAP_RADIUS * ray.xz, 0.0).rgb;
}

// Returns how much of a point at sea level the air hides, 0 to 1.
float hazeAmount(float viewDistance, float cameraHeight) {
    const float EARTH_RADIUS = 6.36e6;
    const float MIN_CAMERA_HEIGHT = 2.0;
    float height = max(cameraHeight, MIN_CAMERA_HEIGHT);
    // The drawn sea is flat, but the air ends at the round Earth's horizon.
    float pathLength = min(viewDistance, sqrt(2.0 * EARTH_RADIUS * height));
    float density = 1.0 / (1.0 + height / HAZE_SCALE_HEIGHT);
    return 1.0 - exp(-pathLength * density / visibility);
}

// Returns the colour of the haze and the squalls in front of a point, and how much of it they hide.
vec4 hazeAlong(vec3 ray, float viewDistance, float cameraHeight) {
    const float SQUALL_DISTANCE = 700.0; // metres
    const float SQUALL_DEPTH = 2500.0;
    vec4 haze = textureLod(hazeMap, 0.5 + SKY_MAP_RADIUS * ray.xz, 0.0);
    float inSquall = haze.a * clamp01((viewDistance - SQUALL_DISTANCE) / SQUALL_DEPTH);
    return vec4(haze.rgb, max(hazeAmount(viewDistance, cameraHeight), inSquall));
}

vec3 applyHaze(vec3 radiance, vec3 ray, float viewDistance, float cameraHeight) {
    vec4 haze = hazeAlong(ray, viewDistance, cameraHeight);
    return mix(radiance, haze.rgb, haze.a);
}
