// Moves a vertex of the projected grid by the waves and the wakes. See ProjectedGrid.java.
#include "frame/camera.glsl"
#include "ships/wake-map.glsl"
#include "water/displacement.glsl"

layout(location = 0) in vec2 gridPosition;
layout(location = 1) in float cellSize; // metres

out vec2 restPosition;

void main() {
    restPosition = gridPosition;
    vec3 position = vec3(gridPosition.x, 0.0, gridPosition.y) + displacementAt(gridPosition, cellSize);
    position.y += wakeHeightAt(position.xz);
    gl_Position = worldToClip(position);
}
