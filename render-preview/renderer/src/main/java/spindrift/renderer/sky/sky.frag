// The sky as the camera sees it, with the sun.
#include "frame/camera.glsl"
#include "post/output.glsl"
#include "sky/sky.glsl"

in vec2 screenPoint;

out vec4 color;

vec3 sunRadiance(vec3 ray) {
    const float DISC_RADIUS = 0.009; // radians: twice the real one, as cameras show it
    const float DISC_BRIGHTNESS = 60.0;
    const float GLARE_RADIUS = 0.022;
    const float GLARE_BRIGHTNESS = 2.5;
    float angle = length(ray - sunDirection);
    float disc = DISC_BRIGHTNESS * clamp01((DISC_RADIUS - angle) / pixelAngle + 0.5);
    float glare = GLARE_BRIGHTNESS / square(1.0 + angle / GLARE_RADIUS);
    return sunLight * (disc + glare) * step(0.0, ray.y);
}

void main() {
    vec3 ray = normalize(viewRay(screenPoint));
    vec4 sky = skyAt(ray, pixelAngle);
    color = vec4(sceneOutput(sky.rgb + square(sky.a) * sunRadiance(ray)), 1.0);
}
