// A raindrop's streak, which fades towards both ends.

in vec2 spritePosition; // -1 to 1
flat in vec4 dropColor;

out vec4 color;

void main() {
    color = vec4(dropColor.rgb, dropColor.a * (1.0 - spritePosition.y * spritePosition.y));
}
