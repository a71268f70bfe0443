// What the coast does to the waves, as in SurfMaps.java and SurfState.java. Set by SurfTextures.java.
#include "gl/math.glsl"

struct SurfState {
    float height;            // significant, in deep water, m
    float period;            // s
    float wavelength;        // in deep water, m
    float inverseFullDepth;  // 1 over the depth down to which the surf replaces the long waves in full
    float strength;          // 0 if the surf is switched off
    float iribarrenPerSlope;
    float shelter;           // this and the rest are the artist's factors
    float steepness;
    float runUp;
    float foam;
};

uniform SurfState surf;
uniform sampler2D surfMaps; // two square maps and the breaker's profile, one below another

const float SURF_TIMING = 0.0; // three delays in seconds, and the slope of the bed
const float SURF_ENERGY = 1.0; // the exposure, 1 over the depth of a bar to seaward, and the heading

// Takes one of the two constants above, and a position from 0 to 1.
vec4 surfTexel(float map, vec2 uv) {
    vec2 size = vec2(textureSize(surfMaps, 0));
    vec2 texel = clamp(uv, 0.0, 1.0) * (size.x - 1.0) + vec2(0.5, 0.5 + map * size.x);
    return textureLod(surfMaps, texel / size, 0.0);
}

// Returns the height and the forward throw in wave heights, the foam and the swash. See BreakerProfile.java.
vec4 breakerProfile(float phase, float stage) {
    const vec2 LAST_TEXEL = vec2(127.0, 32.0);
    const float MAX_STAGE = 2.0;
    vec2 size = vec2(textureSize(surfMaps, 0));
    vec2 texel = vec2(fract(phase), min(stage / MAX_STAGE, 1.0)) * LAST_TEXEL + vec2(0.5, 0.5 + 2.0 * size.x);
    return textureLod(surfMaps, texel / size, 0.0);
}

// Returns the surf's share of the long waves' amplitude at a depth, 0 to 1.
float surfWeight(float depth) {
    const vec2 RELATIVE_DEPTHS = vec2(1.8, 1.0);
    return surf.strength * smoothRamp(RELATIVE_DEPTHS, depth * surf.inverseFullDepth);
}
