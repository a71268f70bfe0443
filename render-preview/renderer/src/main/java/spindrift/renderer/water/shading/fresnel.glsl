// The fraction of light that water reflects. `cosine` is that of the angle of incidence.
#include "gl/math.glsl"

const float WATER_F0 = 0.02; // at normal incidence, for a refractive index of 1.33

// Schlick 1994, "An inexpensive BRDF model for physically-based rendering".
float fresnelSchlick(float cosine) {
    float grazing = 1.0 - cosine;
    return WATER_F0 + (1.0 - WATER_F0) * square(square(grazing)) * grazing;
}

// Returns the mean over slopes too small to see, which keeps the far sea darker than the sky. Bruneton, Neyret and
// Holzschuch 2010, "Real-time realistic ocean lighting using seamless transitions from geometry to BRDF".
float fresnelRough(float cosine, float slopeDeviation) {
    const float EXPONENT_FIT = 2.69;
    const float MASKING_FIT = 22.7;
    float exponent = 5.0 * exp(-EXPONENT_FIT * slopeDeviation);
    // pow() is undefined for a negative base, which rounding could give.
    float grazing = pow(max(1.0 - cosine, 1e-4), exponent);
    float masking = 1.0 + MASKING_FIT * slopeDeviation * sqrt(slopeDeviation);
    return WATER_F0 + (1.0 - WATER_F0) * grazing / masking;
}
