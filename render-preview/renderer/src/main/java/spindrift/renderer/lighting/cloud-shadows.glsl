// The shadows of clouds, which drift down the wind. Set by CloudShadows.java.
#include "lighting/cloud-travel.glsl"
#include "noise/patch-noise.glsl"

uniform float cloudShadowStrength; // the fraction of the sunlight that a cloud hides
uniform float cloudShadowCover;    // the fraction of the sea that is in shadow

// Returns the fraction of the sunlight that the clouds let through to a position.
float cloudSunVisibility(vec2 position, float logFootprint) {
#ifdef NO_CLOUD_SHADOWS
    return 1.0;
#else
    const float LOG_PENUMBRA_METRES = 4.0;
    const float SOFTNESS = 0.1;
    // The noise is spread evenly from 0 to 1, so a threshold on it is also the area below that threshold.
    float noise = patchNoiseAt(position - cloudTravel, max(logFootprint, LOG_PENUMBRA_METRES)).r;
    float edge = mix(-SOFTNESS, 1.0 + SOFTNESS, cloudShadowCover);
    return 1.0 - cloudShadowStrength * smoothRamp(vec2(edge + SOFTNESS, edge - SOFTNESS), noise);
#endif
}

// Returns the factor on the sky's light, which is also dimmer under a cloud than under a gap. Its mean is 1.
float cloudSkyFactor(float sunVisibility) {
    const float CONTRAST = 0.5;
    float meanVisibility = 1.0 - cloudShadowStrength * cloudShadowCover;
    return 1.0 + CONTRAST * (sunVisibility - meanVisibility);
}
