// What the parts of a ship look like. The numbers are those of Finish.java.
#include "common.glsl"

const int PLANKING = 0;
const int DECK = 1;
const int SPAR = 2;
const int SAIL = 3;
const int FLAG = 4;
const int TRANSOM = 5;
const int IRON = 6;
const int ROPE = 7;

const vec3 TAR = vec3(0.018, 0.016, 0.015);
const vec3 OAK = vec3(0.13, 0.065, 0.03);
const vec3 OCHRE = vec3(0.55, 0.33, 0.08);
const vec3 COPPER = vec3(0.17, 0.075, 0.045);
const vec3 BULWARK_RED = vec3(0.2, 0.035, 0.02);
const vec3 SCRUBBED_PINE = vec3(0.36, 0.27, 0.17);
const vec3 CANVAS = vec3(0.74, 0.68, 0.56);

float within(float x, float low, float high) {
    return step(low, x) * step(x, high);
}

// Strips one unit wide, each a little lighter or darker, with a seam between them. They fade when under a pixel.
float strips(float across, float perPixel) {
    float tone = fract(sin(floor(across) * 12.9898) * 43.7585) - 0.5;
    float seam = smoothstep(0.38, 0.5, abs(fract(across) - 0.5));
    return 1.0 + (0.3 * tone - 0.45 * seam + 0.05) * saturate(1.4 - 1.6 * perPixel);
}

// `girth` runs from the keel (0) to the rail (1), and `station` from the stern to the bow.
vec3 hullPaint(float station, float girth, float height, float gunDeck) {
    vec3 paint = mix(OAK, TAR, step(0.66, girth));
    float stripe = within(girth, 0.78, 0.93);
    float port = gunDeck * within(station, 0.09, 0.82) * within(fract(station * 11.0), 0.34, 0.66) * within(girth, 0.8, 0.91);
    paint = mix(paint, mix(OCHRE, TAR, port), stripe);
    return mix(paint, COPPER, step(height, 0.008));
}

// `place` is in the ship's frame, in ship's lengths.
vec3 albedo(int finish, vec2 uv, vec3 place, bool outside, float gunDeck) {
    float across = finish == DECK ? place.x * 130.0 : finish == SAIL ? uv.x * 14.0 : uv.y * 26.0;
    float boards = strips(across, fwidth(across));
    if (finish == PLANKING) {
        return boards * (outside ? hullPaint(0.5 - place.z, uv.y, place.y, gunDeck) : BULWARK_RED);
    }
    if (finish == TRANSOM) {
        float window = gunDeck * within(uv.x, 0.14, 0.86) * within(fract(uv.x * 7.0), 0.2, 0.8) * within(uv.y, 0.66, 0.77);
        return boards * (outside ? mix(hullPaint(0.0, uv.y, place.y, 0.0), vec3(0.2, 0.27, 0.3), window) : BULWARK_RED);
    }
    if (finish == SAIL) {
        float reefBand = within(uv.y, 0.72, 0.74) + within(uv.y, 0.84, 0.86);
        float weathered = 0.8 + 0.2 * sqrt(sin(PI * clamp(uv.x, 0.01, 0.99)));
        return CANVAS * mix(1.0, boards, 0.3) * weathered * (1.0 - 0.15 * reefBand);
    }
    if (finish == DECK) {
        return SCRUBBED_PINE * boards;
    }
    return finish == FLAG ? vec3(0.6, 0.03, 0.02) : finish == SPAR ? 1.5 * OAK : TAR;
}
