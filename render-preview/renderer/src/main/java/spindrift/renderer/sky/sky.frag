// The sky as the camera sees it, with the sun.
#include "post/output.glsl"
#include "frame/camera.glsl"
#include "sky/sky.glsl"

in vec2 screenPoint;
out vec4 color;

// Twice the real one, as cameras show it.
const float SUN_RADIUS = 0.009;

vec3 sun(vec3 ray) {
    float angle = length(ray - sunDirection);
    float disc = 60.0 * saturate((SUN_RADIUS - angle) / pixelAngle + 0.5);
    float glare = 2.5 / square(1.0 + angle / 0.022);
    return sunLight * (disc + glare) * step(0.0, ray.y);
}

void main() {
    vec3 ray = rayThrough(screenPoint);
    vec4 heavens = sky(ray,  pixelAngle);
    color = vec4(develop(heavens.rgb + square(heavens.a) * sun(ray)), 1.0);
}
