// The procedural textures of a built-in ship. Set by VisibleShip.java.
// A `station` runs from the stern (0) to the bow (1), and `girth` from the keel (0) to the rail (1). `local` is a
// position in the ship's frame, in ship lengths.
#include "noise/patch-noise.glsl"
#include "ships/material-ids.glsl"

uniform float gunPorts; // on each side

const vec3 TAR = vec3(0.02, 0.018, 0.017);
const vec3 OAK = vec3(0.1, 0.052, 0.026);
const vec3 OCHRE = vec3(0.4, 0.25, 0.085);
const vec3 OLD_COPPER = vec3(0.05, 0.045, 0.032);
const vec3 BULWARK_RED = vec3(0.135, 0.032, 0.022);
const vec3 SCRUBBED_PINE = vec3(0.27, 0.2, 0.13);
const vec3 CANVAS = vec3(0.72, 0.65, 0.53);
const vec3 WINDOW_GLASS = vec3(0.13, 0.17, 0.19);
const vec3 FLAG_RED = vec3(0.5, 0.03, 0.02);
const vec3 MANILA = vec3(0.26, 0.19, 0.11);
const vec3 WHITE_LEAD = vec3(0.5, 0.47, 0.4);
const vec3 BARE_OAK = 1.6 * OAK;
const vec3 OILED_OAK = vec3(0.115, 0.064, 0.033);
const vec3 GOLD_LEAF = 1.2 * OCHRE;

// Returns 1 from range.x to range.y, and 0 elsewhere.
float within(vec2 range, float x) {
    return step(range.x, x) * step(x, range.y);
}

// Returns a pseudo-random number from -0.5 to 0.5.
float hashPlank(float row, float plank) {
    return fract(sin(row * 12.9898 + plank * 4.1) * 43.7585) - 0.5;
}

// Returns the brightness of planks that are 1 wide and 1 long, with seams. It fades to 1 as they get under a pixel.
float plankPattern(float across, float along) {
    const float STAGGER = 0.37;
    const vec2 SEAM_EDGES = vec2(0.4, 0.5);
    const float VARIATION = 0.3;
    const float SEAM_DARKNESS = 0.5;
    const float MEAN_SEAM_DARKNESS = 0.05;
    const float FADE_START = 1.4;
    const float FADE_PER_PLANK = 1.6;
    float row = floor(across);
    float variation = hashPlank(row, floor(along + STAGGER * row));
    float seam = smoothRamp(SEAM_EDGES, abs(fract(across) - 0.5));
    float resolved = clamp01(FADE_START - FADE_PER_PLANK * fwidth(across));
    return 1.0 + (VARIATION * variation - SEAM_DARKNESS * seam + MEAN_SEAM_DARKNESS) * resolved;
}

// Returns 1 at the stations of the gun ports, as in HullCurves.java.
float gunPortMask(float station) {
    const float FIRST_STATION = 0.09;
    const float BATTERY_LENGTH = 0.73;
    const float PORT_WIDTH = 0.022;
    const float HALF_WIDTH_DIVISOR = 1.3;
    float alongBattery = (station - FIRST_STATION) / BATTERY_LENGTH;
    float halfWidth = PORT_WIDTH * gunPorts / HALF_WIDTH_DIVISOR;
    float inPort = within(vec2(-halfWidth, halfWidth), fract(alongBattery * gunPorts) - 0.5);
    return min(gunPorts, 1.0) * within(vec2(0.0, 1.0), alongBattery) * inPort;
}

vec3 hullPaint(float station, float girth, float height) {
    const vec2 WALE_GIRTHS = vec2(0.56, 0.77);
    const vec2 STRIPE_GIRTHS = vec2(0.77, 0.95);
    const vec2 PORT_GIRTHS = vec2(0.8, 0.92);
    vec3 planking = mix(OAK, TAR, within(WALE_GIRTHS, girth) + step(STRIPE_GIRTHS.y, girth));
    vec3 stripe = mix(OCHRE, TAR, gunPortMask(station) * within(PORT_GIRTHS, girth));
    vec3 paint = mix(planking, stripe, within(STRIPE_GIRTHS, girth));

    const float WET_DARKENING = 0.45;
    const vec2 DRYING_HEIGHTS = vec2(0.005, 0.035);
    const float COPPER_HEIGHT = 0.004;
    float dryness = mix(WET_DARKENING, 1.0, smoothRamp(DRYING_HEIGHTS, height));
    return mix(paint * dryness, OLD_COPPER, step(height, COPPER_HEIGHT));
}

vec3 transomPaint(vec2 uv, float height) {
    const float MIN_PORTS_FOR_GALLERY = 4.0;
    const vec2 GALLERY_US = vec2(0.14, 0.86);
    const vec2 GALLERY_VS = vec2(0.62, 0.74);
    const float WINDOWS_ACROSS = 7.0;
    const vec2 PANE = vec2(0.18, 0.82);
    float gallery = step(MIN_PORTS_FOR_GALLERY, gunPorts) * within(GALLERY_US, uv.x) * within(GALLERY_VS, uv.y);
    float window = gallery * within(PANE, fract(uv.x * WINDOWS_ACROSS));
    return mix(hullPaint(0.0, uv.y, height), WINDOW_GLASS, window);
}

vec3 sailcloth(vec2 uv, float cloths, float stain) {
    const vec2 LOWER_REEF_VS = vec2(0.72, 0.735);
    const vec2 UPPER_REEF_VS = vec2(0.84, 0.855);
    const vec2 INSIDE_ROPE_US = vec2(0.012, 0.988);
    const vec2 INSIDE_ROPE_VS = vec2(0.012, 1.0);
    const float REEF_DARKNESS = 0.16;
    const float ROPE_DARKNESS = 0.25;
    const float CLOTH_CONTRAST = 0.3;
    const vec3 STAIN_TINT = vec3(0.8, 0.77, 0.72);
    float reefBands = within(LOWER_REEF_VS, uv.y) + within(UPPER_REEF_VS, uv.y);
    float boltRope = 1.0 - within(INSIDE_ROPE_US, uv.x) * within(INSIDE_ROPE_VS, uv.y);
    vec3 cloth = CANVAS * mix(1.0, cloths, CLOTH_CONTRAST) * mix(STAIN_TINT, vec3(1.0), stain);
    return cloth * (1.0 - REEF_DARKNESS * reefBands - ROPE_DARKNESS * boltRope);
}

float gratingPattern(vec3 local) {
    const float HOLES_PER_LENGTH = 230.0;
    const float BAR_WIDTH = 0.45;
    const float BAR_BRIGHTNESS = 0.7;
    const float HOLE_DARKNESS = 0.65;
    vec2 hole = step(BAR_WIDTH, fract(local.xz * HOLES_PER_LENGTH));
    return BAR_BRIGHTNESS - HOLE_DARKNESS * hole.x * hole.y;
}

// A red flag has an ochre triangle at its hoist.
vec3 flagColor(vec2 uv) {
    const float TAPER = 1.3;
    return mix(FLAG_RED, OCHRE, step(abs(uv.y - 0.5), 0.5 - TAPER * uv.x));
}

// Returns the brightness of the planks, or of a sail's cloths.
float planksAt(int material, vec2 uv, vec3 local) {
#ifdef LOW_DETAIL
    return 1.0;
#else
    const float DECK_PLANKS_PER_LENGTH = 150.0;
    const float CLOTHS_PER_SAIL = 14.0;
    const float STRAKES = 30.0;
    const float BUTTS_PER_LENGTH = 7.0;
    float across = material == DECK ? local.x * DECK_PLANKS_PER_LENGTH
        : material == SAIL ? uv.x * CLOTHS_PER_SAIL
        : uv.y * STRAKES;
    return plankPattern(across, material == SAIL ? 0.0 : BUTTS_PER_LENGTH * local.z);
#endif
}

// Returns a noise from 0 (stained) to 1 (clean), in streaks that run down.
float stainAt(int material, vec3 local) {
#ifdef LOW_DETAIL
    return 0.5;
#else
    const float HORIZONTAL_SCALE = 0.9;
    const float VERTICAL_SCALE = 0.25;
    const float ACROSS_DECK_SCALE = 0.3;
    const float MIP = 1.0;
    float down = VERTICAL_SCALE * local.y + (material == DECK ? ACROSS_DECK_SCALE * local.x : 0.0);
    return textureLod(patchNoise, vec2(HORIZONTAL_SCALE * (local.x + local.z), down), MIP).r;
#endif
}

vec3 builtInAlbedo(int material, vec2 uv, vec3 local, bool outside) {
    const float MIN_PLANK_WEAR = 0.8;
    const float PLANK_WEAR_RANGE = 0.35;
    const float MIN_SPAR_WEAR = 0.7;
    const float SPAR_WEAR_RANGE = 0.6;
    float planks = planksAt(material, uv, local);
    float stain = stainAt(material, local);
    float wornPlanks = planks * (MIN_PLANK_WEAR + PLANK_WEAR_RANGE * stain);
    if (material == PLANKING) {
        vec3 insidePaint = gunPorts > 0.0 ? BULWARK_RED : BARE_OAK;
        return wornPlanks * (outside ? hullPaint(0.5 - local.z, uv.y, local.y) : insidePaint);
    }
    if (material == TRANSOM) {
        return wornPlanks * (outside ? transomPaint(uv, local.y) : BULWARK_RED);
    }
    if (material == SAIL) {
        return sailcloth(uv, planks, stain);
    }
    if (material == DECK || material == GRATING) {
        return SCRUBBED_PINE * (material == DECK ? wornPlanks : gratingPattern(local));
    }
    if (material == FLAG) {
        return flagColor(uv);
    }
    vec3 spar = OILED_OAK * (MIN_SPAR_WEAR + SPAR_WEAR_RANGE * stain);
    const float FURLED_SHADE = 0.7;
    return material == SPAR ? spar
        : material == GILT ? GOLD_LEAF
        : material == FURLED_SAIL ? FURLED_SHADE * CANVAS
        : material == RED_PAINT ? BULWARK_RED
        : material == WHITE_PAINT ? WHITE_LEAD
        : material == HEMP ? MANILA
        : material == GLASS ? WINDOW_GLASS
        : TAR;
}
