// What the parts of a built-in ship look like.
#include "ships/material-ids.glsl"
#include "noise/patch-noise.glsl"

uniform float gunPorts; // on each side

const vec3 TAR = vec3(0.02, 0.018, 0.017);
const vec3 OAK = vec3(0.1, 0.052, 0.026);
const vec3 OCHRE = vec3(0.4, 0.25, 0.085);
const vec3 OLD_COPPER = vec3(0.05, 0.045, 0.032);
const vec3 BULWARK_RED = vec3(0.15, 0.04, 0.025);
const vec3 SCRUBBED_PINE = vec3(0.27, 0.2, 0.13);
const vec3 CANVAS = vec3(0.72, 0.65, 0.53);

float within(float x, float low, float high) {
    return step(low, x) * step(x, high);
}

// Strips one unit wide, each a little lighter or darker, with a seam between them. They fade when under a pixel.
float strips(float across, float along) {
    float strip = floor(across);
    float board = floor(along + 0.37 * strip);
    float tone = fract(sin(strip * 12.9898 + board * 4.1) * 43.7585) - 0.5;
    float seam = smoothstep(0.4, 0.5, abs(fract(across) - 0.5));
    return 1.0 + (0.3 * tone - 0.5 * seam + 0.05) * saturate(1.4 - 1.6 * fwidth(across));
}

// `girth` runs from the keel (0) to the rail (1), and `station` from the stern to the bow.
vec3 hullPaint(float station, float girth, float height) {
    vec3 paint = mix(OAK, TAR, within(girth, 0.56, 0.77) + step(0.95, girth));
    float gun = (station - 0.09) / 0.73;
    float halfPort = 0.022 * gunPorts / 1.3;
    float port = min(gunPorts, 1.0) * within(gun, 0.0, 1.0) * within(fract(gun * gunPorts) - 0.5, -halfPort, halfPort);
    paint = mix(paint, mix(OCHRE, TAR, port * within(girth, 0.8, 0.92)), within(girth, 0.77, 0.95));
    // What the sea keeps wet is dark.
    return mix(paint * mix(0.45, 1.0, smoothstep(0.005, 0.035, height)), OLD_COPPER, step(height, 0.004));
}

vec3 sailcloth(vec2 uv, float cloths, float stain) {
    float reefBands = within(uv.y, 0.72, 0.735) + within(uv.y, 0.84, 0.855);
    float boltRope = 1.0 - within(uv.x, 0.012, 0.988) * within(uv.y, 0.012, 1.0);
    vec3 weathered = mix(vec3(0.8, 0.77, 0.72), vec3(1.0), stain);
    return CANVAS * mix(1.0, cloths, 0.3) * weathered * (1.0 - 0.16 * reefBands - 0.25 * boltRope);
}

// `place` is in the ship's frame, in ship's lengths.
vec3 albedo(int finish, vec2 uv, vec3 place, bool outside) {
    #ifdef ROUGH
    float boards = 1.0;
    float stain = 0.5;
#else
    float across = finish == DECK ? place.x * 150.0 : finish == SAIL ? uv.x * 14.0 : uv.y * 30.0;
    float boards = strips(across, finish == SAIL ? 0.0 : 7.0 * place.z);
    // Stains run down.
    float down = 0.25 * place.y + (finish == DECK ? 0.3 * place.x : 0.0);
    float stain = textureLod(patchMap, vec2(0.9 * (place.x + place.z), down), 1.0).r;
#endif
    float worn = boards * (0.8 + 0.35 * stain);
    if (finish == PLANKING) {
        return worn * (outside ? hullPaint(0.5 - place.z, uv.y, place.y) : gunPorts > 0.0 ? BULWARK_RED : 1.6 * OAK);
    }
    if (finish == TRANSOM) {
        float gallery = step(4.0, gunPorts) * within(uv.x, 0.14, 0.86) * within(uv.y, 0.62, 0.74);
        float window = gallery * within(fract(uv.x * 7.0), 0.18, 0.82);
        return worn * (outside ? mix(hullPaint(0.0, uv.y, place.y), vec3(0.13, 0.17, 0.19), window) : BULWARK_RED);
    }
    if (finish == SAIL) {
        return sailcloth(uv, boards, stain);
    }
    if (finish == DECK || finish == GRATING) {
        vec2 bars = step(0.45, fract(place.xz * 170.0));
        return SCRUBBED_PINE * (finish == DECK ? worn : 0.7 - 0.65 * bars.x * bars.y);
    }
    if (finish == FLAG) {
        return mix(vec3(0.5, 0.03, 0.02), OCHRE, step(abs(uv.y - 0.5), 0.5 - 1.3 * uv.x));
    }
    return finish == GILT ? 1.2 * OCHRE : finish == SPAR ? 1.35 * OAK * (0.7 + 0.6 * stain) : TAR;
}
