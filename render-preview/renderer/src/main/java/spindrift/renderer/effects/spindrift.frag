// Cuts a soft wisp of spindrift out of noise.
#include "noise/patch-noise.glsl"

in vec2 spritePosition; // -1 to 1
in vec2 noiseUv;
flat in vec4 spriteColor;

out vec4 color;

const float NOISE_GAIN = 1.1;
const float EROSION = 0.75;

float wispOpacity(vec2 inSprite, vec2 uv) {
    float falloff = clamp01(1.0 - dot(inSprite, inSprite));
    return falloff * clamp01(falloff + NOISE_GAIN * texture(patchNoise, uv).r - EROSION);
}

void main() {
    color = vec4(spriteColor.rgb, spriteColor.a * wispOpacity(spritePosition, noiseUv));
}
