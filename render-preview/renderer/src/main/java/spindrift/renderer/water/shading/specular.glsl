// The sun's glitter: a microfacet BRDF over the waves that are too small for the pixel.
#include "water/shading/fresnel.glsl"
#include "water/shading/inputs.glsl"

// Returns the distribution of Gaussian slopes, times π. Beckmann and Spizzichino 1963, "The scattering of
// electromagnetic waves from rough surfaces".
float beckmannDistribution(float halfwayCosine, float slopeVariance) {
    // The clamp avoids a division by zero for a facet that stands on edge.
    float cosine2 = max(halfwayCosine * halfwayCosine, 1e-4);
    return exp((cosine2 - 1.0) / (cosine2 * slopeVariance)) / (slopeVariance * cosine2 * cosine2);
}

// Stands in for N·V in the BRDF's denominator. Waves mask one another at a grazing angle, and without that the sun's
// path would be endlessly bright at the horizon. It is an empirical stand-in for Smith masking.
float maskedViewCosine(WaterSurface surface) {
    const float MASKING_PER_SLOPE = 0.6;
    const float MIN_COSINE = 0.02;
    float cosine = max(dot(surface.normal, surface.toCamera), 0.0);
    return cosine + MASKING_PER_SLOPE * sqrt(surface.slopeVariance) + MIN_COSINE;
}

// Fades the glitter out on slopes that face away from the sun: an empirical stand-in for Smith shadowing.
float sunShadowing(vec3 normal, vec3 toSun) {
    const float SHARPNESS = 12.0;
    const float AT_TERMINATOR = 0.3;
    return clamp01(dot(normal, toSun) * SHARPNESS + AT_TERMINATOR);
}

// Cook and Torrance 1982, "A reflectance model for computer graphics".
vec3 sunSpecular(WaterSurface surface, WaterMaterial material, WaterLight lighting) {
    const float SUN_DISC_VARIANCE = 4e-5; // gives the sun's image its size on flat water
    vec3 halfway = normalize(surface.toCamera + lighting.toSun);
    float distribution = beckmannDistribution(dot(surface.normal, halfway), surface.slopeVariance + SUN_DISC_VARIANCE);
    float fresnel = fresnelSchlick(dot(halfway, surface.toCamera));
    float shadowing = sunShadowing(surface.normal, lighting.toSun);
    float glitter = shadowing * fresnel * distribution / (4.0 * maskedViewCosine(surface));
    return material.specular * lighting.sun * lighting.sunVisibility * glitter * surface.glint;
}
