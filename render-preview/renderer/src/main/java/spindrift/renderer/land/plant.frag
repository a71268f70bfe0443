// Cuts leaves from their cards, and applies haze to a plant that plant.vert has lit.
#include "land/plant-constants.glsl"
#include "noise/patch-noise.glsl"
#include "post/output.glsl"

in vec3 radiance;
in vec2 cardPosition; // -1 to 1
flat in int material;
flat in vec2 noiseOffset;
flat in vec4 haze; // colour and amount

out vec4 color;

// Leaves thin out towards the card's edge.
bool isBetweenLeaves(vec4 noise) {
    const float FINE_WEIGHT = 0.6;
    const float BROAD_WEIGHT = 0.4;
    const float GAPS_AT_CENTRE = 0.22;
    const float EXTRA_GAPS_AT_EDGE = 0.6;
    float threshold = GAPS_AT_CENTRE + EXTRA_GAPS_AT_EDGE * dot(cardPosition, cardPosition);
    return FINE_WEIGHT * noise.a + BROAD_WEIGHT * noise.g < threshold;
}

void main() {
    const float NOISE_SCALE = 0.055;
    const float MIN_LEAF_MOTTLE = 0.35;
    const float LEAF_MOTTLE_RANGE = 1.1;
    vec4 noise = texture(patchNoise, noiseOffset + NOISE_SCALE * cardPosition);
    bool isLeaves = material == LEAVES;
    if (isLeaves && isBetweenLeaves(noise)) {
        discard;
    }
#ifdef SHOW_SKY_OCCLUSION
    color = vec4(radiance, 1.0);
#else
    float mottle = isLeaves ? MIN_LEAF_MOTTLE + LEAF_MOTTLE_RANGE * noise.a : 1.0;
    color = vec4(sceneOutput(mix(radiance * mottle, haze.rgb, haze.a)), 1.0);
#endif
}
