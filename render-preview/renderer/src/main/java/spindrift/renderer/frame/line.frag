in float across;
flat in vec4 tone;

out vec4 color;

void main() {
    color = vec4(tone.rgb, tone.a * min(1.6 * (1.0 - abs(across)), 1.0));
}
