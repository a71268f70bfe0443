// A line of even width on the screen. See LineBatch.java.
#include "frame/camera.glsl"

layout(location = 0) in vec4 start;
layout(location = 1) in vec4 end;
layout(location = 2) in vec4 ink;
layout(location = 3) in vec2 corner;

out float across;
flat out vec4 tone;

const float HALF_WIDTH_PIXELS = 1.2;

void main() {
    vec3 point = corner.x < 0.0 ? start.xyz : end.xyz;
    vec3 side = normalize(cross(end.xyz - start.xyz, point - eye) + 1e-9);
    across = corner.y;
    tone = ink;
    gl_Position = project(point + corner.y * HALF_WIDTH_PIXELS * pixelAngle * distance(point, eye) * side);
}
