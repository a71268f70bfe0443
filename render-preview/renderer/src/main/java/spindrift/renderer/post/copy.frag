// Copies a texture to the whole target, with linear filtering.

uniform sampler2D source;

in vec2 screenPoint;

out vec4 color;

void main() {
    color = vec4(texture(source, 0.5 + 0.5 * screenPoint).rgb, 1.0);
}
