// The water on a ship, from its probes. Set by WetnessUniforms.java.
#include "gl/common.glsl"

const int PROBE_COUNT = 14;

uniform mat4 meshToLengths; // to the ship's frame, in ship lengths
uniform vec2 wetness;       // of the hull where the sea has just been, and of everything else
// From the bow aft, alternately port and starboard: z, the height to which the side is wet, and the water on deck.
uniform vec3 probeWater[PROBE_COUNT];

// Returns the wet height in ship lengths, and the amount of water on deck, at a point in the ship's frame.
vec2 hullWaterAt(vec3 local) {
    const float BLEND_PER_LENGTH = 5.0;
    float starboard = clamp01(0.5 + BLEND_PER_LENGTH * local.x);
    vec2 water = mix(probeWater[0].yz, probeWater[1].yz, starboard);
    for (int i = 2; i < PROBE_COUNT; i += 2) {
        float aft = clamp01((local.z - probeWater[i - 2].x) / (probeWater[i].x - probeWater[i - 2].x));
        water = mix(water, mix(probeWater[i].yz, probeWater[i + 1].yz, starboard), aft);
    }
    return water;
}
