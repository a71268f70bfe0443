// The sky as the camera sees it, with the sun, the moon and the stars. DAY leaves the last two out.
#include "frame/camera.glsl"
#include "post/output.glsl"
#include "sky/night.glsl"
#include "sky/sky.glsl"

in vec2 screenPoint;

out vec4 color;

// Returns the light of the sun, or at night of the moon and the stars, before clouds hide it.
vec3 sunRadiance(vec3 ray) {
    const float DISC_RADIUS = 0.009; // radians: twice the real one, as cameras show it
    const float DISC_BRIGHTNESS = 60.0;
    const float GLARE_RADIUS = 0.022;
    const float GLARE_BRIGHTNESS = 2.5;
    float angle = length(ray - sunDirection);
    float disc = DISC_BRIGHTNESS * clamp01((DISC_RADIUS - angle) / pixelAngle + 0.5);
    float glare = GLARE_BRIGHTNESS / square(1.0 + angle / GLARE_RADIUS);
    vec3 radiance = sunLight * (disc + glare);
#ifndef DAY
    if (night > 0.0) {
        radiance = mix(radiance, moonRadiance(ray, pixelAngle) + starRadiance(ray, pixelAngle), night);
    }
#endif
    return radiance * step(0.0, ray.y);
}

void main() {
    vec3 ray = normalize(viewRay(screenPoint));
    vec4 sky = skyAt(ray, pixelAngle);
    color = vec4(sceneOutput(sky.rgb + square(sky.a) * sunRadiance(ray)), 1.0);
}
