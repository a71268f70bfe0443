// How a rough water surface reflects. `variance` is that of the slope, both axes together.
#include "gl/common.glsl"

const float WATER_REFLECTANCE = 0.02;

// Schlick's (1994) approximation.
float fresnel(float cosine) {
    float rest = 1.0 - cosine;
    return WATER_REFLECTANCE + (1.0 - WATER_REFLECTANCE) * square(square(rest)) * rest;
}

// The mean over slopes too small to see (Bruneton, Neyret and Holzschuch 2010). It keeps the far sea darker than the sky.
float roughFresnel(float cosine, float deviation) {
    float grazing = pow(max(1.0 - cosine, 1e-4), 5.0 * exp(-2.69 * deviation));
    return WATER_REFLECTANCE + (1.0 - WATER_REFLECTANCE) * grazing / (1.0 + 22.7 * deviation * sqrt(deviation));
}

// Gaussian slopes (Beckmann 1963), times π.
float slopeDistribution(float halfwayCosine, float variance) {
    float squared = max(halfwayCosine * halfwayCosine, 1e-4);
    return exp((squared - 1.0) / (squared * variance)) / (variance * squared * squared);
}

// The sun's glitter, as a factor on its light.
float glitter(vec3 normal, vec3 toEye, vec3 toSun, float variance) {
    const float SUN_DISC_VARIANCE = 4e-5;
    vec3 halfway = normalize(toEye + toSun);
    float distribution = slopeDistribution(dot(normal, halfway), variance + SUN_DISC_VARIANCE);
    // At a grazing angle, waves hide one another; without this the path would be endlessly bright at the horizon.
    float seen = max(dot(normal, toEye), 0.0) + 0.6 * sqrt(variance) + 0.02;
    float lit = saturate(dot(normal, toSun) * 12.0 + 0.3);
    return lit * fresnel(dot(halfway, toEye)) * distribution / (4.0 * seen);
}
