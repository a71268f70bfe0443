// Covers the target, at the far plane. See FullScreenTriangle.java.

layout(location = 0) in vec2 corner;

out vec2 screenPoint; // -1 to 1

void main() {
    screenPoint = corner;
    gl_Position = vec4(corner, 1.0, 1.0);
}
