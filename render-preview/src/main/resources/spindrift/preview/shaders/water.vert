#include "displacement.glsl"
#include "lens.glsl"
#include "light.glsl"

layout(location = 0) in vec3 vertex; // the rest position, and the width of the cell

out vec2 restPosition;
out vec3 position;
out vec4 haze;

void main() {
    restPosition = vertex.xy;
    position = vec3(vertex.x, 0.0, vertex.y) + displacement(restPosition, vertex.z);
    float range = distance(position, eye);
    haze = vec4(hazeColor((position - eye) / range), hazeAmount(range, eye.y));
    gl_Position = project(position);
}
