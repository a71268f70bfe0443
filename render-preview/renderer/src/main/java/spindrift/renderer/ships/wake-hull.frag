// How a hull bends the surface, and the foam along its sides. Lengths are in the hull's own; x is to starboard and y aft.
#include "gl/common.glsl"
#include "ships/wake-map.glsl"

const int STATIONS = 7;

uniform vec4 berth;            // midships, and the direction of the stern
uniform vec4 hull;             // length and beam in metres, transom and bluffness, as in HullDimensions.java
uniform vec4 motion;           // way and slam, as in WakeEmitter.java; the artist's factors on waves and on foam
uniform vec4 probes[STATIONS]; // y; how fast the water climbs to port and to starboard; its depth in draughts

in vec2 mapPoint;

out vec4 wash;

// From the waterline: negative inside.
float fromSide(vec2 point) {
    float along = clamp(-2.0 * point.y, -1.0, 1.0);
    float aft = max(-along, 0.0);
    float plan = pow(1.0001 - pow(max(along, 1e-4), hull.w), 0.7) * (1.0 - (1.0 - hull.z) * aft * aft * aft);
    float abeam = abs(point.x) - 0.5 * hull.y / hull.x * plan;
    float beyond = abs(point.y) - 0.5;
    return beyond > 0.0 ? length(vec2(max(abeam, 0.0), beyond)) : abeam * (1.0 - 0.25 * along * along);
}

float bell(float x) {
    return exp(-x * x);
}

// The two arms of Kelvin's wake, which leave the bow at 19.5°.
float arms(vec2 point) {
    float astern = max(point.y + 0.5, 0.0);
    float across = (abs(point.x) - 0.07 - 0.33 * astern) / (0.05 + 0.07 * astern);
    float feathers = sin(24.0 * (0.82 * astern - 0.57 * abs(point.x)));
    return bell(across) * feathers * smoothstep(0.1, 0.5, astern) * square(saturate(1.0 - astern / 2.9));
}

float heightAt(vec2 point) {
    float way = motion.x * motion.x;
#ifdef ARMS
    return motion.z * 0.011 * way * arms(point);
#else
    float away = max(fromSide(point), 0.0);
    float bow = saturate(0.5 - point.y);
    // The hull presses a dent, most of all amidships and when it slams, and what it moves piles up in a ring.
    float dent = (0.004 + 0.012 * way * bell(point.y / 0.22) + 0.012 * motion.y * bow) * bell(away / 0.06);
    float ring = (0.0015 + 0.02 * motion.y * bow * bow) * bell((away - 0.1) / 0.055);
    float bowWave = 0.032 * way * bell((point.y + 0.42) / 0.17) * bell((away - 0.22 * max(point.y + 0.5, 0.0)) / 0.045);
    float sternWave = 0.012 * way * bell((point.y - 0.62) / 0.12) * bell(point.x / 0.12);
    return motion.z * (ring - dent + bowWave + sternWave);
#endif
}

float foamAt(vec2 point, float away) {
    float churn = 0.0;
    for (int i = 0; i < STATIONS; i++) {
        float climb = point.x < 0.0 ? probes[i].y : probes[i].z;
        churn += saturate(1.0 - abs(point.y - probes[i].x) / 0.16) * min(abs(climb) * inversesqrt(hull.x), 0.5);
    }
    float bow = bell((point.y + 0.42) / 0.2);
    float width = 0.022 + motion.x * (0.035 + 0.03 * bow) + 0.07 * churn;
    return motion.w * (motion.x * (0.5 + 0.6 * bow) + 1.6 * churn) * bell(max(away, 0.0) / width);
}

void main() {
    vec2 place = offWashMap(mapPoint);
    mat2 toWorld = mat2(berth.w, -berth.z, berth.z, berth.w);
    vec2 point = (place - berth.xy) * toWorld / hull.x;
    // A hull that is sunk or thrown clear leaves the surface alone.
    float afloat = smoothstep(4.0, 2.0, abs(probes[STATIONS / 2].w));
    // Waves under two texels long would flicker.
    vec2 texel = washTexel(place) / hull.x;
    float sharp = afloat * smoothstep(0.16, 0.06, max(texel.x, texel.y));
    float height = heightAt(point);
#ifdef HEIGHT
    wash = vec4(sharp * height * hull.x, 0.0, 0.0, 0.0);
#else
    // From one texel to the next. The map's squeeze is along its own axes, so each of them keeps its direction.
    vec2 slope = hull.x * vec2(dFdx(height) / dFdx(place.x), dFdy(height) / dFdy(place.y));
#ifdef ARMS
    wash = vec4(0.0, 0.0, sharp * slope);
#else
    float away = fromSide(point);
    wash = vec4(afloat * vec2(foamAt(point, away), 0.6 * bell(max(away, 0.0) / 0.04)), sharp * slope);
#endif
#endif
}
