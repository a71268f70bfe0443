// The cloud dome is a panorama of the upper sky: bearing across, and the root of the elevation's sine up.
#include "gl/common.glsl"

vec2 domePlace(vec3 ray) {
    return vec2(atan(ray.x, ray.z + 1e-9) / (2.0 * PI), clamp(sqrt(ray.y), 0.002, 0.998));
}

vec3 domeDirection(vec2 place) {
    float sine = place.y * place.y;
    float bearing = 2.0 * PI * place.x;
    return vec3(sqrt(1.0 - sine * sine) * vec2(sin(bearing), cos(bearing)), sine).xzy;
}

// How far a ray goes to reach the clouds, in heights of their base. The Earth's curve keeps it finite at the horizon.
float reachOfClouds(float elevationSine) {
    return 1.0 / (0.5 * elevationSine + sqrt(0.25 * elevationSine * elevationSine + 0.0009));
}
