// Cuts a billow of spray out of noise.
#include "noise/patch-noise.glsl"

in vec2 spritePosition; // -1 to 1
flat in vec3 pattern;
flat in vec4 spriteColor;

out vec4 color;

// Returns the brightness and the opacity. The billow is solid at first, and tears into drops from its edge inwards.
// `pattern` is from surfSprayPattern().
vec2 billowAt(vec2 inSprite, vec3 pattern) {
    const vec2 LUMP_SCALE = vec2(0.13, 0.1);
    const vec2 DROP_SCALE = vec2(0.2, 0.11);
    float lumps = texture(patchNoise, pattern.xy + LUMP_SCALE * inSprite).r;
    float drops = texture(patchNoise, pattern.yx + DROP_SCALE * inSprite).a;

    const float RAGGEDNESS = 0.75;
    const vec2 DROP_SHARES = vec2(0.15, 0.45); // when thrown, and at the end
    const float SOFTNESS = 0.7;
    float falloff = clamp01(1.0 - dot(inSprite, inSprite));
    float density = falloff - RAGGEDNESS * mix(lumps, drops, mix(DROP_SHARES.x, DROP_SHARES.y, pattern.z));

    const float SHADE_BELOW = 0.16;
    const float SHADE_IN_HOLLOWS = 0.25;
    return vec2(1.0 + SHADE_BELOW * (inSprite.y - 0.5) - SHADE_IN_HOLLOWS * (lumps - 0.3), smoothstep(0.0, SOFTNESS, density));
}

void main() {
    vec2 billow = billowAt(spritePosition, pattern);
    color = vec4(billow.x * spriteColor.rgb, clamp01(spriteColor.a * billow.y));
}
