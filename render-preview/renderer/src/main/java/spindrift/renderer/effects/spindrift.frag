// Cuts a torn sheet of spindrift out of noise.
#include "noise/patch-noise.glsl"

in vec2 spritePosition; // -1 to 1
flat in vec3 pattern;
flat in vec4 spriteColor;

out vec4 color;

// The sheet fans out from a point below the sprite, in fibres that thin out into drops. `pattern` is from
// spindriftPattern().
float wispOpacity(vec2 inSprite, vec3 pattern) {
    const vec2 FAN_ORIGIN = vec2(0.0, -2.2);
    const vec2 FIBRE_SCALE = vec2(0.05, 0.035); // across the fibres and along them
    const vec2 GRAIN_SCALE = vec2(0.3, 0.22);
    const float OUTWARD_SPEED = 1.6; // radii in a life
    vec2 fromOrigin = inSprite - FAN_ORIGIN;
    vec2 inFan = vec2(fromOrigin.x / fromOrigin.y * -FAN_ORIGIN.y, fromOrigin.y - OUTWARD_SPEED * pattern.z);
    float fibres = texture(patchNoise, pattern.xy + FIBRE_SCALE * inFan).r;
    float grain = texture(patchNoise, pattern.yx + GRAIN_SCALE * inFan).a;

    const float EROSION_AT_BASE = 0.62;
    const float EROSION_PER_HEIGHT = 0.3;
    const float GRAIN_SHARE = 0.3;
    float falloff = clamp01(1.0 - dot(inSprite, inSprite));
    float sheet = falloff * 0.6 + fibres + GRAIN_SHARE * grain - EROSION_AT_BASE - EROSION_PER_HEIGHT * (inSprite.y + 1.0);
    return falloff * clamp01(sheet);
}

void main() {
    color = vec4(spriteColor.rgb, clamp01(spriteColor.a * wispOpacity(spritePosition, pattern)));
}
