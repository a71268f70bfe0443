#include "patches.glsl"

in vec2 place;
in vec2 grain;
in vec4 tone;
flat in vec2 tearing;

out vec4 color;

void main() {
    vec4 noise = texture(patchMap, grain);
    float middle = saturate(1.0 - dot(place, place));
    // Wisps for all, and drops for spray.
    float thickness = sqrt(middle) * mix(noise.r, noise.a, 0.55 * tearing.y) * mix(middle, 1.0, 0.6 * tearing.y) - tearing.x;
    float mist = mix(0.16, 0.06, tearing.y) * middle * middle;
    color = vec4(tone.rgb, tone.a * saturate(mist + saturate(thickness * mix(1.6, 4.0, tearing.y))));
}
