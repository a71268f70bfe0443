// Cuts a soft wisp of spindrift out of noise.
#include "noise/patch-noise.glsl"

in vec2 spritePosition; // -1 to 1
in vec2 noiseUv;
flat in vec4 spriteColor;

out vec4 color;

const float NOISE_GAIN = 1.1;
const float EROSION = 0.75;

void main() {
    float falloff = clamp01(1.0 - dot(spritePosition, spritePosition));
    float wisp = clamp01(falloff + NOISE_GAIN * texture(patchNoise, noiseUv).r - EROSION);
    color = vec4(spriteColor.rgb, spriteColor.a * falloff * wisp);
}
