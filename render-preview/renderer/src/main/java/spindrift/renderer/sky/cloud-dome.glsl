// The cloud dome is a panorama of the upper sky: u is the bearing, and v the square root of the elevation's sine.
#include "gl/common.glsl"

vec2 domeUv(vec3 ray) {
    const vec2 V_RANGE = vec2(0.002, 0.998); // the texture repeats, but the zenith must not mix with the horizon
    return vec2(atan(ray.x, ray.z + 1e-9) / (2.0 * PI), clamp(sqrt(ray.y), V_RANGE.x, V_RANGE.y));
}

vec3 domeDirection(vec2 uv) {
    float sine = uv.y * uv.y;
    float bearing = 2.0 * PI * uv.x;
    return vec3(sqrt(1.0 - sine * sine) * vec2(sin(bearing), cos(bearing)), sine).xzy;
}

// Returns the distance along a ray to the cloud base, in heights of that base.
float distanceToClouds(float elevationSine) {
    const float EARTH_CURVATURE = 0.0009; // keeps the distance finite at the horizon
    return 1.0 / (0.5 * elevationSine + sqrt(0.25 * elevationSine * elevationSine + EARTH_CURVATURE));
}
