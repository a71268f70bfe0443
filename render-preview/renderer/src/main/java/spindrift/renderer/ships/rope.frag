// Tarred rope. Most is thinner than a pixel, and covers only its part of one.
#include "ships/built-in-materials.glsl"
#include "frame/camera.glsl"
#include "lighting/lighting.glsl"
#include "post/tone-mapping.glsl"

in vec3 fromEye;
in vec2 uv; // x is the thickness
in vec4 haze;
in float sun;

out vec4 color;

void main() {
    vec3 lit = TAR * (1.5 * skyLight + sun * sunLight * (0.07 + 0.7 * sunDirection.y));
    color = vec4(toScreen(mix(lit, haze.rgb, haze.a)), saturate(uv.x / (length(fromEye) * pixelAngle)));
}
