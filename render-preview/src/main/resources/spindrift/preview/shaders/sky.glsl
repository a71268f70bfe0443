// The whole sky in one direction.
#include "clouds.glsl"

// Radiance, and in alpha how much of the sun would get through the clouds.
vec4 sky(vec3 direction, float angleAcross) {
    vec3 ray = vec3(direction.x, max(direction.y, 0.0), direction.z);
    float turnCosine = dot(ray.xz, sunBearing()) / max(length(ray.xz), 1e-4);
    // Haze lifts the horizon's colour up the sky.
    float lift = 1.0 - exp(-0.3 * HAZE_SCALE_HEIGHT / visibility / (ray.y + 0.01));
    vec3 behind = air(turnCosine, ray.y * (1.0 - 0.85 * lift));
    vec4 cloud = clouds(ray, angleAcross) * (1.0 - lift * lift);
    return vec4(behind * (1.0 - cloud.a) + cloud.rgb, 1.0 - cloud.a);
}
