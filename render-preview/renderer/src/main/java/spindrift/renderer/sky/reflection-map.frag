// The sky as the water reflects it. The sun is left out, because the water draws its glitter itself.
#include "sky/sky.glsl"

in vec2 screenPoint;
out vec4 color;

void main() {
    vec3 ray = skyMapDirection(0.5 + 0.5 * screenPoint);
    color = vec4(packRadiance(sky(ray, 3.0 / skyMapSize).rgb), 1.0);
}
