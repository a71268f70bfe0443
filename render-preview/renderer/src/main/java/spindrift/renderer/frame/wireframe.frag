out vec4 color;

void main() {
    color = vec4(1.0, 0.85, 0.3, 0.45);
}
