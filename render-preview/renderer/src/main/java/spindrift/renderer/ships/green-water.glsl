// Water that has come aboard: it washes across the deck, and runs down the sides in white streams.
#include "frame/time.glsl"
#include "noise/patch-noise.glsl"
#include "ships/material-ids.glsl"

// Returns the albedo with the water over it. `position` is in metres, and `amount` is 0 to about 1.
vec3 underGreenWater(vec3 albedo, int material, vec3 position, float amount) {
    const float TILES_PER_SECOND = 0.7 / (2.0 * PI); // a whole number of tiles pass before the clock wraps
    const vec2 DECK_SCALE = vec2(0.09, 0.13);
    const vec2 SIDE_SCALE = vec2(0.012, 0.05);
    bool isDeck = material == DECK || material == GRATING;
    bool isSide = material == PLANKING || material == RED_PAINT;
    vec2 outboardAndAft = DECK_SCALE * vec2(abs(position.x) + 0.4 * position.z, position.z + 0.5 * position.x);
    vec2 alongFlow = isDeck ? outboardAndAft : SIDE_SCALE * vec2(-position.y, position.z);
    vec4 noise = texture(patchNoise, alongFlow - vec2(TILES_PER_SECOND * time, 0.0));

    // The streams stay where they are on the side, and only the froth in them moves.
    float streams = texture(patchNoise, vec2(0.0, SIDE_SCALE.y * position.z)).g;

    const vec3 WATER = vec3(0.035, 0.12, 0.11);
    const vec3 FOAM = vec3(0.72, 0.78, 0.78);
    const float MAX_WATER_OPACITY = 0.65;
    const vec2 FOAM_EDGES = vec2(0.84, 1.12);
    float depth = isDeck || isSide ? min(amount, 1.0) : 0.0;
    float pattern = isDeck ? 0.35 * noise.r + 0.5 * noise.b + 0.2 * noise.a : 0.45 * streams + 0.25 * noise.a;
    float foam = smoothRamp(FOAM_EDGES, pattern + 0.55 * sqrt(depth)) * min(1.0, 6.0 * depth);
    return mix(mix(albedo, WATER, isDeck ? MAX_WATER_OPACITY * depth : 0.0), FOAM, foam);
}
