// Writes the sky map, which the water reflects. The sun is left out, because the water has a specular term for it.
#include "sky/sky.glsl"

in vec2 screenPoint;

out vec4 color;

const float RADIANS_ACROSS_MAP = 3.0;

void main() {
    vec3 ray = skyMapDirection(0.5 + 0.5 * screenPoint);
    color = vec4(packRadiance(skyAt(ray, RADIANS_ACROSS_MAP / skyMapSize).rgb), 1.0);
}
