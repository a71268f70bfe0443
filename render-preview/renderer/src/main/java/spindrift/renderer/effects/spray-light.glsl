// How spray is lit.
#include "frame/look.glsl"
#include "lighting/lighting.glsl"
#include "lighting/sun-visibility.glsl"

// A fainter sprite is not drawn.
const float MIN_OPACITY = 0.02;

Reflectance sprayReflectance(vec3 position, vec3 ray) {
    const float SKY_GAIN = 2.0;
    const float SUN_GAIN = 0.45;
    const float FORWARD_SCATTERING = 1.6;
    float sunVisibility = landAndCloudSunVisibility(position, 0.0);
    float backlight = square(clamp01(dot(ray, sunDirection)));
    vec3 albedo = lookAt(position.xz).foamColor;
    return Reflectance(SKY_GAIN * albedo, albedo * sunVisibility * (SUN_GAIN + FORWARD_SCATTERING * backlight));
}
