// Tarred rope. Most is thinner than a pixel, and covers only a fraction of one.
#include "frame/camera.glsl"
#include "lighting/lighting.glsl"
#include "post/output.glsl"
#include "ships/built-in-materials.glsl"

in vec3 fromCamera;
in vec2 uv; // x is the thickness, m
in vec4 haze;
in float terrainSun;

out vec4 color;

const float SKY_GAIN = 1.5;
const float LOW_SUN_GAIN = 0.07;
const float EXTRA_HIGH_SUN_GAIN = 0.7;

void main() {
    vec3 sun = terrainSun * sunLight * (LOW_SUN_GAIN + EXTRA_HIGH_SUN_GAIN * sunDirection.y);
    vec3 radiance = TAR * (SKY_GAIN * skyLight + sun);
    float coverage = clamp01(uv.x / (length(fromCamera) * pixelAngle));
    vec3 hazed = mix(radiance, haze.rgb, haze.a);
    color = vec4(sceneOutput(hazed), lineOpacity(hazed, coverage));
}
