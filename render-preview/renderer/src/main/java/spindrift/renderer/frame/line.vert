// A line of even width on the screen. See LineBatch.java.
#include "frame/camera.glsl"

layout(location = 0) in vec3 start;
layout(location = 1) in vec3 end;
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec2 corner;

out float across;
flat out vec4 lineColor;

const float HALF_WIDTH_PIXELS = 1.2;

void main() {
    vec3 position = corner.x < 0.0 ? start : end;
    vec3 side = normalize(cross(end - start, position - cameraPosition) + 1e-9);
    float offset = corner.y * HALF_WIDTH_PIXELS * pixelAngle * distance(position, cameraPosition);
    across = corner.y;
    lineColor = vertexColor;
    gl_Position = worldToClip(position + offset * side);
}
