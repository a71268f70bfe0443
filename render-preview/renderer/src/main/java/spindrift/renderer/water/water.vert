#include "water/displacement.glsl"
#include "frame/camera.glsl"
#include "ships/wake-map.glsl"

layout(location = 0) in vec3 vertex; // the rest position, and the width of the cell

out vec2 restPosition;

void main() {
    restPosition = vertex.xy;
    vec3 position = vec3(vertex.x, 0.0, vertex.y) + displacement(restPosition, vertex.z);
    position.y += washHeight(position.xz);
    gl_Position = project(position);
}
