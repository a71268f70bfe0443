#include "displacement.glsl"
#include "lens.glsl"

layout(location = 0) in vec3 vertex; // the rest position, and the width of the cell

out vec2 restPosition;

void main() {
    restPosition = vertex.xy;
    gl_Position = project(vec3(vertex.x, 0.0, vertex.y) + displacement(restPosition, vertex.z));
}
