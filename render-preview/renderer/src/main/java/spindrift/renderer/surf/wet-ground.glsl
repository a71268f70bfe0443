// How wet the swash has left the land.
#include "surf/breakers.glsl"

struct Wetness {
    float damp; // 0 to 1: the ground is dark as far up as the biggest waves of a set reach
    float film; // 0 to 1: it shines where a wave has just drained
};

// `grain` is a fine noise, 0 to 1.
Wetness wetnessAt(vec3 position, Shore shore, float grain) {
    const vec2 DAMP_METRES = vec2(0.3, 0.05); // above the waves' reach
    const float RAGGEDNESS = 0.15;
    const float SOAK_PHASE = 0.15; // the swash is at its highest at this phase
    float bedSlope = surfTexel(SURF_TIMING, 0.5 + position.xz / shoreMapSize).w;
    float highest = min(highestWave(shore), heightPastBar(shore));
    float reach = surf.strength * runUpRatio(bedSlope) * highest;
    float height = position.y * (1.0 + RAGGEDNESS * (grain - 0.5));
    float damp = smoothRamp(DAMP_METRES + vec2(reach, 0.8 * reach), height);
    if (damp <= 0.0) {
        return Wetness(0.0, 0.0);
    }
    Breaker wave = breakerAt(position.xz, shore);
    float sinceHighest = fract(wave.phase - SOAK_PHASE);
    float swept = smoothRamp(vec2(1.0, 0.9), height / (wave.swashHeight + 1e-3));
    float fresh = swept * (1.0 - sinceHighest) * (1.0 - sinceHighest);
    float lowDown = smoothRamp(vec2(0.75, 0.1), height / (reach + DAMP_METRES.y));
    return Wetness(damp, max(fresh, lowDown));
}
