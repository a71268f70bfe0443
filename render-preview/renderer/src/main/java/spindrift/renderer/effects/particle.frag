#include "noise/patch-noise.glsl"

in vec2 place;
in vec2 grain;
in vec4 tone;
flat in vec2 tearing;
flat in float grainPerPixel;

out vec4 color;

void main() {
    float mip = log2(grainPerPixel * PATCH_TEXELS);
    vec4 noise = textureLod(patchMap, grain, mipLevel(mip));
    float drops = 0.5 * (noise.a + textureLod(patchMap, 2.9 * grain * vec2(1.0, 1.3), mipLevel(mip + 1.7)).a);
    float middle = saturate(1.0 - dot(place, place));
    // Wisps for all, and drops for spray.
    float thickness = sqrt(middle) * mix(noise.r, drops, 0.68 * tearing.y) * mix(middle, 1.0, 0.6 * tearing.y) - tearing.x;
    float mist = mix(0.16, 0.06, tearing.y) * middle * middle;
    color = vec4(tone.rgb, tone.a * saturate(mist + saturate(thickness * mix(1.6, 4.0, tearing.y))));
}
