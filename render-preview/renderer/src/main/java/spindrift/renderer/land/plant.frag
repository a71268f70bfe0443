#include "post/output.glsl"
#include "noise/patch-noise.glsl"
#include "land/plant-materials.glsl"

in vec3 radiance;
in vec2 onCard;
flat in int stuff;
flat in vec2 grain;
flat in vec4 haze;

out vec4 color;

void main() {
    // Leaves are cut from a card by a noise, and thin out towards its edge.
    vec4 noise = texture(patchMap, grain + 0.055 * onCard);
    bool leaves = stuff == LEAVES;
    if (leaves && 0.6 * noise.a + 0.4 * noise.g < 0.22 + 0.6 * dot(onCard, onCard)) {
        discard;
    }
    color = vec4(develop(mix(radiance * (leaves ? 0.35 + 1.1 * noise.a : 1.0), haze.rgb, haze.a)), 1.0);
}
