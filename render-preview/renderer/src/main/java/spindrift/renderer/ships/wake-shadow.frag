// A ship's shadow, on the level of its own waterline.
#include "ships/shadow.glsl"
#include "ships/wake-map.glsl"

uniform vec3 origin;

in vec2 mapPoint;

out vec4 wash;

void main() {
    vec2 offset = offWashMap(mapPoint) - origin.xz;
    wash = vec4(0.0, 1.0 - unshaded(vec3(offset.x, 0.0, offset.y)), 0.0, 0.0);
}
