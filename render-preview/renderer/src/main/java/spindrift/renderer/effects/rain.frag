// A raindrop's streak, which fades towards both ends.

in vec2 spritePosition; // -1 to 1
flat in vec4 dropColor;

out vec4 color;

float streakOpacity(vec2 inSprite) {
    return 1.0 - inSprite.y * inSprite.y;
}

void main() {
    color = vec4(dropColor.rgb, dropColor.a * streakOpacity(spritePosition));
}
