in vec2 place;
flat in vec4 tone;

out vec4 color;

void main() {
    color = vec4(tone.rgb, tone.a * (1.0 - place.y * place.y));
}
