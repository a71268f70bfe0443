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
    const vec2 FIBRE_SCALE = vec2(0.11, 0.035); // across the fibres and along them
    const vec2 DROP_SCALE = vec2(0.2, 0.1);
    const float OUTWARD_SPEED = 1.6; // radii in a life
    vec2 fromOrigin = inSprite - FAN_ORIGIN;
    vec2 inFan = vec2(fromOrigin.x / fromOrigin.y * -FAN_ORIGIN.y, fromOrigin.y - OUTWARD_SPEED * pattern.z);
    float fibres = texture(patchNoise, pattern.xy + FIBRE_SCALE * inFan).b;
    float drops = texture(patchNoise, pattern.yx + DROP_SCALE * inFan).a;

    // Only the veil shows the sprite's round outline, so it is faint.
    const float VEIL = 0.1;
    const float FIBRE_GAIN = 1.5;
    const float DROPS_AT_TOP = 0.9;
    float falloff = clamp01(1.0 - dot(inSprite, inSprite));
    float brokenUp = DROPS_AT_TOP * (0.5 + 0.5 * inSprite.y);
    return falloff * clamp01((VEIL * falloff + FIBRE_GAIN * fibres) * mix(1.0, 2.0 * drops * drops, brokenUp));
}

void main() {
    color = vec4(spriteColor.rgb, clamp01(spriteColor.a * wispOpacity(spritePosition, pattern)));
}
