#include "noise/patch-noise.glsl"

in vec2 place;
in vec2 grain;
flat in vec4 tone;

out vec4 color;

void main() {
    float middle = saturate(1.0 - dot(place, place));
    float wisp = texture(patchMap, grain).r;
    color = vec4(tone.rgb, tone.a * middle * saturate(middle + 1.1 * wisp - 0.75));
}
