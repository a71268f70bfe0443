// The whole sky in one direction, from the source that CLOUDY_SKY or PANORAMA_SKY selects.
#include "sky/atmosphere.glsl"
#include "sky/clouds.glsl"
#include "sky/panorama.glsl"

// The colour that haze has on a bearing.
vec3 horizon(vec2 bearing) {
#ifdef PANORAMA_SKY
    // A low sun in the image must not become a column of haze.
    return min(panoramaAt(vec3(bearing.x, 0.0, bearing.y), 0.09), 6.0 * skyLight);
#else
    return air(bearing, 0.0);
#endif
}

// Radiance, and in alpha how much of a sun's disc would get through.
vec4 sky(vec3 direction, float angleAcross) {
    vec3 ray = vec3(direction.x, max(direction.y, 0.0), direction.z);
    // Haze lifts the horizon's colour up the sky.
    float lift = 1.0 - exp(-0.3 * HAZE_SCALE_HEIGHT / visibility / (ray.y + 0.01));
#ifdef PANORAMA_SKY
    return vec4(mix(panoramaAt(ray, angleAcross), hazeColor(ray), lift * lift), 0.0);
#else
    vec3 behind = air(ray.xz, ray.y * (1.0 - 0.85 * lift));
    vec4 cloud = clouds(ray, angleAcross) * (1.0 - lift * lift);
    return vec4(behind * (1.0 - cloud.a) + cloud.rgb, 1.0 - cloud.a);
#endif
}
