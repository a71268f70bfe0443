in float across;
flat in vec3 tone;

out vec4 color;

void main() {
    color = vec4(tone, min(1.6 * (1.0 - abs(across)), 1.0));
}
