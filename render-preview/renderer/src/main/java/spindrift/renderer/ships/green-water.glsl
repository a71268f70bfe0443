// Water that has come aboard: it washes across the deck, and runs down the sides in white streams.
#include "frame/time.glsl"
#include "noise/patch-noise.glsl"
#include "ships/material-ids.glsl"

// A whole number of tiles pass before the clock wraps.
const float FLOW_TILES_PER_SECOND = 0.7 / (2.0 * PI);

// Returns the opacity of the foam on a deck, which is drawn out into lace as it flows outboard and aft.
float deckFoam(vec3 position, float depth) {
    const vec2 SCALE = vec2(0.06, 0.2);
    const float FINE_SCALE = 3.0;
    const vec2 EDGES = vec2(0.55, 1.35);
    vec2 uv = SCALE * vec2(position.z + 0.6 * abs(position.x), abs(position.x) - 0.3 * position.z + 0.2 * position.x);
    uv.x -= FLOW_TILES_PER_SECOND * time;
    vec4 broad = texture(patchNoise, uv);
    vec4 fine = texture(patchNoise, FINE_SCALE * uv);
    float lace = 0.3 * broad.r + 0.35 * broad.b + 0.3 * fine.b + 0.15 * fine.a;
    return smoothRamp(EDGES, lace + 0.55 * sqrt(depth));
}

// Returns the opacity of the streams on a side. They stay where they are, and only the froth in them falls.
float sideFoam(vec3 position, float depth) {
    const float STREAM_SCALE = 0.045;
    const vec2 FROTH_SCALE = vec2(0.02, 0.14);
    const vec2 EDGES = vec2(0.85, 1.35);
    float streams = texture(patchNoise, vec2(0.0, STREAM_SCALE * position.z)).g;
    float froth = texture(patchNoise, FROTH_SCALE * position.yz + vec2(FLOW_TILES_PER_SECOND * time, 0.0)).a;
    return smoothRamp(EDGES, 0.6 * streams + 0.3 * froth + 0.55 * sqrt(depth));
}

// Returns the albedo with the water over it. `position` is in metres, and `amount` is 0 to about 1.
vec3 underGreenWater(vec3 albedo, int material, vec3 position, float amount) {
    const vec3 WATER = vec3(0.03, 0.11, 0.11);
    const vec3 FOAM = vec3(0.75, 0.8, 0.8);
    const float MAX_WATER_OPACITY = 0.75;
    const float FOAM_FADE_IN = 6.0;
    float depth = clamp01(amount);
    float onDeck = material == DECK || material == GRATING ? 1.0 : 0.0;
    float onSide = material == PLANKING ? 1.0 : 0.0;
    float foam = onDeck * deckFoam(position, depth) + onSide * sideFoam(position, depth);
    vec3 flooded = mix(albedo, WATER, onDeck * MAX_WATER_OPACITY * depth);
    return mix(flooded, FOAM, foam * min(1.0, FOAM_FADE_IN * depth));
}
