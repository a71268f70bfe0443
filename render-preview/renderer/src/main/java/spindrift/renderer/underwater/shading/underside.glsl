// The surface from beneath: Snell's window, the mirror around it, and foam. See medium.glsl.
#include "underwater/shading/medium.glsl"

struct Underside {
    vec3 normal;          // points up, into the air
    vec3 ray;             // from the camera
    float slopeDeviation; // along one axis, of the waves that are too small for the pixel
    float foamCover;      // 0 to 1
    float foamThickness;  // 0 for lace, and 1 for a whitecap
    float bubbles;        // 0 to 1: the air in the water under the foam
};

// Returns the cosine of a ray's angle to the normal once it is in the air, by Snell's law, or 0 if it cannot get there.
float cosineInAir(float cosine) {
    return sqrt(max(1.0 - WATER_IOR * WATER_IOR * (1.0 - cosine * cosine), 0.0));
}

// Fresnel's equations for unpolarised light that comes from the water. Beyond the critical angle it is 1.
float internalReflectance(float cosine) {
    float inWater = clamp(cosine, 1e-3, 1.0);
    float inAir = cosineInAir(inWater);
    float perpendicular = (WATER_IOR * inWater - inAir) / (WATER_IOR * inWater + inAir);
    float parallel = (inWater - WATER_IOR * inAir) / (inWater + WATER_IOR * inAir);
    return 0.5 * (square(perpendicular) + square(parallel));
}

// Returns the fraction of the light from the air that shows. Slopes that are too small to see soften the window's edge.
float windowTransmittance(Underside underside) {
    float cosine = dot(underside.normal, underside.ray);
    float spread = underside.slopeDeviation * sqrt(max(1.0 - cosine * cosine, 0.0));
    float sum = internalReflectance(cosine - spread) + internalReflectance(cosine) + internalReflectance(cosine + spread);
    return 1.0 - sum / 3.0;
}

// Returns the direction in the air that a pixel shows. It never points below the horizon.
vec3 windowDirection(Underside underside) {
    const float MIN_ELEVATION = 0.02;
    float cosine = dot(underside.normal, underside.ray);
    vec3 ray = WATER_IOR * underside.ray + (cosineInAir(cosine) - WATER_IOR * cosine) * underside.normal;
    return normalize(vec3(ray.x, max(ray.y, MIN_ELEVATION), ray.z));
}

// Returns the direction in the water that the surface mirrors. One that would rise meets the next wave, and stays level.
vec3 mirrorDirection(Underside underside) {
    const float MAX_ELEVATION = 0.15;
    vec3 ray = reflect(underside.ray, underside.normal);
    return normalize(vec3(ray.x, min(ray.y, MAX_ELEVATION), ray.z));
}

// Returns the sun's image in the window, with a halo. Both keep their energy as small slopes spread them.
vec3 refractedSun(Underside underside, vec3 toSun, vec3 sun) {
    const float DISC_VARIANCE = 0.0015;
    const float SPREAD_PER_SLOPE = 0.6;
    const float HALO_VARIANCE = 0.06;
    const float ENERGY = 0.12;
    vec3 offset = windowDirection(underside) - toSun;
    float variance = DISC_VARIANCE + square(SPREAD_PER_SLOPE * underside.slopeDeviation);
    float disc = exp(-dot(offset, offset) / variance) / variance;
    float halo = exp(-dot(offset, offset) / HALO_VARIANCE) / HALO_VARIANCE;
    return sun * ENERGY * (disc + halo);
}

// Returns the light that leaves the surface towards a camera under it. `fromAir` is the radiance along
// windowDirection(), and `mirrored` is that along mirrorDirection(). Foam is lit from behind, so it is darker than the
// window and brighter than the mirror, and darkest where it is thick.
vec3 shadeUnderside(Underside underside, WaterMedium medium, vec3 fromAir, vec3 mirrored) {
    const float LACE_BRIGHTNESS = 1.5;
    const float WHITECAP_BRIGHTNESS = 0.7;
    const float GRAZING_BRIGHTNESS = 0.45;
    const float BUBBLE_COVER = 0.45;
    const float BUBBLE_WHITENESS = 0.3;
    // Refraction squeezes the sky into a narrower cone, which makes it brighter.
    vec3 radiance = mix(mirrored, WATER_IOR * WATER_IOR * fromAir, windowTransmittance(underside));
    vec3 daylight = medium.sky + medium.sun;
    vec3 bubbleColor = mix(medium.upperAlbedo, vec3(1.0), BUBBLE_WHITENESS);
    radiance = mix(radiance, bubbleColor * daylight, BUBBLE_COVER * underside.bubbles);
    float facing = mix(GRAZING_BRIGHTNESS, 1.0, clamp01(dot(underside.normal, underside.ray)));
    vec3 foam = daylight * facing * mix(LACE_BRIGHTNESS, WHITECAP_BRIGHTNESS, underside.foamThickness);
    return mix(radiance, foam, underside.foamCover);
}
