// Covers the target, at the far plane.

layout(location = 0) in vec2 corner;

out vec2 screenPoint; // the edges are at ±1

void main() {
    screenPoint = corner;
    gl_Position = vec4(corner, 1.0, 1.0);
}
