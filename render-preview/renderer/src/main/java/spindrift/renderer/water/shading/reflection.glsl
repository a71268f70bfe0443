// The reflection of the environment: where to look it up, and how much of it shows.
#include "water/shading/fresnel.glsl"
#include "water/shading/inputs.glsl"

// Returns the standard deviation, along one axis, of the slopes that are too small for the pixel.
float unresolvedSlope(WaterSurface surface) {
    return sqrt(0.5 * surface.slopeVariance);
}

// Returns the mirror direction, raised: of the unresolved slopes, those that face the camera show most, and they
// reflect a higher sky. It never points below the horizon.
vec3 reflectionDirection(WaterSurface surface) {
    const float LIFT_PER_SLOPE = 1.6;
    vec3 ray = reflect(-surface.toCamera, surface.normal);
    float lift = LIFT_PER_SLOPE * unresolvedSlope(surface) * (1.0 - abs(ray.y));
    return normalize(vec3(ray.x, abs(ray.y) + lift, ray.z));
}

// Returns the angle, in radians, over which the reflection is blurred.
float reflectionBlur(WaterSurface surface) {
    const float RADIANS_PER_SLOPE = 1.5;
    return RADIANS_PER_SLOPE * unresolvedSlope(surface);
}

// Steep ripples hide one another's bright backs, so a gust lies dark on the water. Returns an empirical factor
// around 1.
float gustDarkening(WaterSurface surface) {
    const float CONTRAST_PER_VARIANCE = 200.0;
    const float MAX_CONTRAST = 0.36;
    float contrast = min(CONTRAST_PER_VARIANCE * surface.rippleVariance, MAX_CONTRAST);
    return 1.0 - contrast * (surface.gust - 1.0) * surface.waveScale;
}

// Returns the fraction of the environment's light that the surface reflects, 0 to 1.
float environmentReflectance(WaterSurface surface, WaterMaterial material) {
    const float WET_SAND_GLOSS = 0.4;
    float fresnel = fresnelRough(abs(dot(surface.normal, surface.toCamera)), unresolvedSlope(surface));
    float reflectance = material.reflection * fresnel * gustDarkening(surface);
    return min(reflectance, 1.0) * mix(WET_SAND_GLOSS, 1.0, surface.wetness);
}
