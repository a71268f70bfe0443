#include "ships/ship-vertex.glsl"

uniform mat4 sunView;

out vec2 uv;

void main() {
    uv = detail.xy;
    gl_Position = sunView * vec4(placedPosition(), 1.0);
}
