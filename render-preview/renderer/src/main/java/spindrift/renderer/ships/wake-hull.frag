// Adds a hull's waves, and the foam along its sides, to the wake map. Set by WakeMap.java.
// KELVIN_ARMS selects the wake astern instead of the waves by the hull, and HEIGHT_MAP heights instead of slopes.
// Lengths are in hull lengths. `local` is from midships, with x to starboard and y aft.
#include "gl/common.glsl"
#include "ships/hull-shape.glsl"
#include "ships/wake-map.glsl"

const int STATION_COUNT = 7;

// The pair of probes at one station. See HullProbes.java.
struct Station {
    float y;
    float portClimb; // how fast the water climbs the side, m/s
    float starboardClimb;
    float depth; // of the waterline under the surface, in draughts
};

uniform HullShape hull;
uniform vec2 midships;
uniform vec2 aftDirection;
uniform float speedRatio; // over the hull speed
uniform float slam;       // how hard the bow is coming down
uniform float waveGain;   // the artist's factor
uniform float foamGain;   // the artist's factor
uniform float kelvinGain; // the artist's factor
uniform float kelvinLength;
uniform Station stations[STATION_COUNT];

in vec2 mapPosition;

out vec4 wakeTexel;

const float BOW_WAVE_Y = -0.42;

float gaussian(float x) {
    return exp(-x * x);
}

// Returns the distance from the hull's side, or 0 inside the hull.
float distanceFromHull(vec2 local) {
    const float END_SLANT = 0.25; // towards the ends, the side is nearer than it is straight abeam
    float along = clamp(-2.0 * local.y, -1.0, 1.0);
    float abeam = abs(local.x) - halfBreadth(hull, along);
    float pastEnd = abs(local.y) - 0.5;
    float fromSide = pastEnd > 0.0 ? length(vec2(max(abeam, 0.0), pastEnd)) : abeam * (1.0 - END_SLANT * along * along);
    return max(fromSide, 0.0);
}

float distanceAsternOfBow(vec2 local) {
    return max(local.y + 0.5, 0.0);
}

// Returns the phase of the waves that travel at an angle to the track, given by its tangent. They keep pace with the
// ship, so they are shorter by the square of the angle's cosine.
float kelvinPhase(float astern, float abeam, float tangent) {
    const float TRANSVERSE_WAVE_NUMBER = 15.0;
    return TRANSVERSE_WAVE_NUMBER * sqrt(1.0 + tangent * tangent) * (astern - abeam * tangent);
}

// Returns the height and the foam density of Kelvin's ship waves, by the method of stationary phase. Diverging and
// transverse waves meet in two arms, which leave the bow at asin(1/3), or 19.5°.
vec2 kelvinWake(vec2 local) {
    const float ARM_TANGENT = 0.35355;
    const float SOURCE_AHEAD = 0.15; // of the stem, so that the arms clear the bow
    float astern = distanceAsternOfBow(local) + SOURCE_AHEAD;
    float abeam = abs(local.x);
    float tangent = clamp(abeam / astern, 0.05, ARM_TANGENT);
    float root = sqrt(max(1.0 - 8.0 * tangent * tangent, 0.0));
    float diverging = cos(kelvinPhase(astern, abeam, (1.0 + root) / (4.0 * tangent)));
    float transverse = cos(kelvinPhase(astern, abeam, (1.0 - root) / (4.0 * tangent)));

    const float OUTER_WIDTH = 0.07;
    const float INNER_WIDTH = 0.075;
    float pastArm = abeam - ARM_TANGENT * astern;
    float outside = gaussian(max(pastArm, 0.0) / (OUTER_WIDTH * sqrt(astern)));
    float nearArm = gaussian(min(pastArm, 0.0) / (INNER_WIDTH * astern));

    const vec2 FADE_IN = vec2(0.25, 0.8);
    const float AMPLITUDE = 0.021;
    const vec2 UNDER_WAY = vec2(0.0, 0.7);
    const float TRANSVERSE_SHARE = 0.25;
    float remaining = clamp01(1.0 - distanceAsternOfBow(local) / kelvinLength);
    float envelope = smoothRamp(UNDER_WAY, speedRatio) * outside * smoothRamp(FADE_IN, astern) * remaining;
    float waves = nearArm * diverging + TRANSVERSE_SHARE * (1.0 - nearArm) * transverse;

    const float FOAMING_GAIN = 0.5;
    const float FOAM_DENSITY = 1.0;
    const float BETWEEN_CRESTS = 0.35;
    float crests = mix(BETWEEN_CRESTS, 1.0, square(clamp01(diverging)));
    // From far away the waves are too small to see, so their foam has to show the arms.
    const vec2 DISTANT_VIEW_RADII = vec2(6.0, 18.0);
    const float DISTANT_FOAM_DENSITY = 2.2;
    float distant = smoothRamp(DISTANT_VIEW_RADII, wakeMapRadius / hull.overallLength);
    float density = mix(FOAM_DENSITY, DISTANT_FOAM_DENSITY, distant);
    float foam = foamGain * density * max(kelvinGain - FOAMING_GAIN, 0.0) * nearArm * crests;
    return envelope * vec2(waveGain * kelvinGain * AMPLITUDE * waves, foam);
}

// Returns the height of the waves by the hull. The hull presses a trough, most of all amidships and when it slams, and
// the water that it moves piles up in a ring.
float hullWavesHeight(vec2 local) {
    float speed2 = square(speedRatio);
    float fromHull = distanceFromHull(local);
    float forward = clamp01(0.5 - local.y);

    const float TROUGH_AT_REST = 0.004;
    const float TROUGH_FROM_SPEED = 0.012;
    const float TROUGH_FROM_SLAM = 0.012;
    const float TROUGH_LENGTH = 0.22;
    const float TROUGH_WIDTH = 0.06;
    float underWay = TROUGH_FROM_SPEED * speed2 * gaussian(local.y / TROUGH_LENGTH);
    float trough = (TROUGH_AT_REST + underWay + TROUGH_FROM_SLAM * slam * forward) * gaussian(fromHull / TROUGH_WIDTH);

    const float RING_AT_REST = 0.0015;
    const float RING_FROM_SLAM = 0.02;
    const float RING_DISTANCE = 0.1;
    const float RING_WIDTH = 0.055;
    float ringHeight = RING_AT_REST + RING_FROM_SLAM * slam * forward * forward;
    float ring = ringHeight * gaussian((fromHull - RING_DISTANCE) / RING_WIDTH);

    const float BOW_WAVE_HEIGHT = 0.032;
    const float BOW_WAVE_LENGTH = 0.17;
    const float BOW_WAVE_SPREAD = 0.22;
    const float BOW_WAVE_WIDTH = 0.045;
    float alongBowWave = (local.y - BOW_WAVE_Y) / BOW_WAVE_LENGTH;
    float acrossBowWave = (fromHull - BOW_WAVE_SPREAD * distanceAsternOfBow(local)) / BOW_WAVE_WIDTH;
    float bowWave = BOW_WAVE_HEIGHT * speed2 * gaussian(alongBowWave) * gaussian(acrossBowWave);

    const float STERN_WAVE_HEIGHT = 0.012;
    const float STERN_WAVE_Y = 0.62;
    const float STERN_WAVE_RADIUS = 0.12;
    vec2 onSternWave = vec2(local.x, local.y - STERN_WAVE_Y) / STERN_WAVE_RADIUS;
    float sternWave = STERN_WAVE_HEIGHT * speed2 * gaussian(onSternWave.y) * gaussian(onSternWave.x);

    return waveGain * (ring - trough + bowWave + sternWave);
}

// Returns how hard the water moves up or down the nearest side, from the probes within reach.
float churnAt(vec2 local) {
    const float STATION_REACH = 0.16;
    const float MAX_CHURN = 0.5;
    float churn = 0.0;
    for (int i = 0; i < STATION_COUNT; i++) {
        float climb = local.x < 0.0 ? stations[i].portClimb : stations[i].starboardClimb;
        float weight = clamp01(1.0 - abs(local.y - stations[i].y) / STATION_REACH);
        churn += weight * min(abs(climb) * inversesqrt(hull.overallLength), MAX_CHURN);
    }
    return churn;
}

float hullFoamDensity(vec2 local, float fromHull) {
    const float BOW_FOAM_LENGTH = 0.2;
    float churn = churnAt(local);
    float atBow = gaussian((local.y - BOW_WAVE_Y) / BOW_FOAM_LENGTH);

    const float WIDTH_AT_REST = 0.022;
    const float WIDTH_FROM_SPEED = 0.035;
    const float EXTRA_BOW_WIDTH = 0.03;
    const float WIDTH_FROM_CHURN = 0.07;
    float width = WIDTH_AT_REST + speedRatio * (WIDTH_FROM_SPEED + EXTRA_BOW_WIDTH * atBow) + WIDTH_FROM_CHURN * churn;

    const float DENSITY_FROM_SPEED = 0.5;
    const float EXTRA_BOW_DENSITY = 0.6;
    const float DENSITY_FROM_CHURN = 1.6;
    float density = speedRatio * (DENSITY_FROM_SPEED + EXTRA_BOW_DENSITY * atBow) + DENSITY_FROM_CHURN * churn;
    return foamGain * density * gaussian(fromHull / width);
}

float contactShadow(float fromHull) {
    const float DARKNESS = 0.6;
    const float WIDTH = 0.04;
    return DARKNESS * gaussian(fromHull / WIDTH);
}

vec2 worldToHull(vec2 position) {
    mat2 localToWorld = mat2(aftDirection.y, -aftDirection.x, aftDirection.x, aftDirection.y);
    return (position - midships) * localToWorld / hull.overallLength;
}

// Returns 0 for a hull that is sunk or thrown clear, which leaves no mark.
float afloatFraction() {
    const vec2 AFLOAT_DEPTHS = vec2(4.0, 2.0);
    return smoothRamp(AFLOAT_DEPTHS, abs(stations[STATION_COUNT / 2].depth));
}

// Returns the factor on the waves. Those under two texels long would flicker.
float waveFadeAt(vec2 position) {
    const vec2 RESOLVED_TEXEL_SIZES = vec2(0.16, 0.06);
    vec2 texelSize = wakeTexelSize(position) / hull.overallLength;
    return afloatFraction() * smoothRamp(RESOLVED_TEXEL_SIZES, max(texelSize.x, texelSize.y));
}

vec2 hullFoamAndShadow(vec2 local) {
    float fromHull = distanceFromHull(local);
    return afloatFraction() * vec2(hullFoamDensity(local, fromHull), contactShadow(fromHull));
}

void main() {
    vec2 position = wakeMapToWorld(mapPosition);
    vec2 local = worldToHull(position);
    float waveFade = waveFadeAt(position);
#ifdef KELVIN_ARMS
    vec2 arms = kelvinWake(local);
    float height = arms.x;
    vec2 foamAndShadow = vec2(afloatFraction() * arms.y, 0.0);
#else
    float height = hullWavesHeight(local);
    vec2 foamAndShadow = hullFoamAndShadow(local);
#endif

#ifdef HEIGHT_MAP
    wakeTexel = vec4(waveFade * height * hull.overallLength, 0.0, 0.0, 0.0);
#else
    // The map is warped along its own axes, so each screen derivative still runs along one axis of the world.
    vec2 slope = hull.overallLength * vec2(dFdx(height) / dFdx(position.x), dFdy(height) / dFdy(position.y));
    wakeTexel = vec4(foamAndShadow, waveFade * slope);
#endif
}
