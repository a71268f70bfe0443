#include "gl/common.glsl"
#include "ships/wake-map.glsl"

in vec2 mapPoint;
flat in vec4 bounds;
flat in float strength;

out vec4 wash;

void main() {
    vec2 offset = (offWashMap(mapPoint) - bounds.xy) / bounds.zw;
    wash = vec4(strength * square(saturate(1.0 - dot(offset, offset))), 0.0, 0.0, 0.0);
}
