// How much of the sky shows at a place, from the boxes of probes. Set by SkyOcclusionTexture.java.
#include "gl/common.glsl"

const int MAX_PROBE_BOXES = 8;

struct ProbeBox {
    vec3 corner;       // the lowest along each axis
    vec3 size;         // metres
    vec3 probes;       // how many there are along each axis
    float atlasColumn; // where it starts in skyProbes
};

uniform ProbeBox probeBoxes[MAX_PROBE_BOXES]; // from the coarsest to the finest
uniform int probeBoxCount;
uniform sampler2D skyProbes; // see SkyOcclusion.atlas()

// Blends the eight probes around a point. `inBox` runs from 0 to 1 along each side.
float sampleProbes(ProbeBox box, vec3 inBox) {
    vec3 probe = clamp(inBox, 0.0, 1.0) * (box.probes - 1.0);
    float layer = min(floor(probe.y), box.probes.y - 2.0);
    vec2 atlasSize = vec2(textureSize(skyProbes, 0));
    vec2 texel = vec2(box.atlasColumn + probe.x, layer * box.probes.z + probe.z) + 0.5;
    float below = textureLod(skyProbes, texel / atlasSize, 0.0).r;
    float above = textureLod(skyProbes, (texel + vec2(0.0, box.probes.z)) / atlasSize, 0.0).r;
    return mix(below, above, probe.y - layer);
}

// Returns how much a box counts, 0 to 1, so that its edges do not show. It fades out inside its sides, but outside its
// top and bottom, because the sea and the ground often lie right at the bottom.
float probeBoxWeight(ProbeBox box, vec3 inBox) {
    const float SIDE_FADE = 0.08; // as a fraction of the side
    vec3 inside = 0.5 - abs(inBox - 0.5);
    float layersOutside = -inside.y * (box.probes.y - 1.0);
    return smoothstep(0.0, SIDE_FADE, min(inside.x, inside.z)) * clamp01(2.0 - layersOutside);
}

// Returns the fraction of the upper sky that shows at a position. It is 1 outside every box.
float skyVisibilityAt(vec3 position) {
#if defined(NO_SKY_PROBES)
    return 1.0;
#elif defined(OPEN_SEA)
    return 1.0;
#else
    float visible = 1.0;
    for (int i = 0; i < probeBoxCount; i++) {
        ProbeBox box = probeBoxes[i];
        vec3 inBox = (position - box.corner) / box.size;
        float weight = probeBoxWeight(box, inBox);
        if (weight > 0.0) {
            visible = mix(visible, sampleProbes(box, inBox), weight);
        }
    }
    return visible;
#endif
}
