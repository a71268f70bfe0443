// The wear of a built-in ship that shows from close by: grain, chipped paint, rust, salt, stains and patches.
// `position` is in the ship's frame, in metres of a ship 30 m long.
#include "ships/built-in-materials.glsl"

const float WEATHERED_SHIP_LENGTH = 30.0;

// Each is a noise from 0 to 1.
struct Wear {
    float grain;   // fine, along the wood
    float figure;  // broad, along the wood
    float blotch;  // the same in all directions
    float streaks; // running down
};

Wear wearAt(int material, vec2 uv, vec3 position) {
    const vec2 GRAIN_SCALE = vec2(0.5, 0.022);
    const float METRES_PER_GIRTH = 5.0;
    const float DECK_PLANK_WIDTH = 0.2;
    const float PLANK_SHIFT = 7.3;
    vec2 onDeck = vec2(position.x, position.z + PLANK_SHIFT * floor(position.x / DECK_PLANK_WIDTH));
    vec2 onHull = vec2(METRES_PER_GIRTH * uv.y, position.z + position.x);
    vec2 alongWood = material == DECK ? onDeck : material == PLANKING || material == TRANSOM ? onHull : uv;
    vec4 wood = texture(patchNoise, GRAIN_SCALE * alongWood);

    const float BLOTCH_SCALE = 0.05;
    const vec2 HEIGHT_SHEAR = vec2(0.8, -0.6);
    const vec2 STREAK_SCALE = vec2(0.06, 0.004);
    float blotch = texture(patchNoise, BLOTCH_SCALE * (position.xz + HEIGHT_SHEAR * position.y)).r;
    vec4 streaks = texture(patchNoise, STREAK_SCALE * vec2(position.z + 0.6 * position.x, position.y));
    return Wear(wood.a, wood.r, blotch, mix(streaks.r, streaks.a, 0.4));
}

// Returns the coverage of lines that are 1 apart. It fades to their mean as they get under a pixel.
float linesAt(float x, float width) {
    float pixel = fwidth(x) + 1e-5;
    float coverage = clamp01((0.5 * width - abs(fract(x + 0.5) - 0.5)) / pixel + 0.5) * min(1.0, width / pixel);
    return mix(coverage, width, clamp01(2.0 * pixel - 0.5));
}

// Seams, patches and reef points are thicker, so they are darker from both sides.
vec3 wornCanvas(vec3 albedo, vec2 uv, vec3 position, Wear wear) {
    const float CLOTHS = 14.0;
    const float SEAM_WIDTH = 0.08;
    const float SEAM_DARKNESS = 0.25;
    float seams = SEAM_DARKNESS * linesAt(CLOTHS * uv.x, SEAM_WIDTH);

    const float PATCHES_PER_METRE = 0.8;
    const float PATCH_THRESHOLD = 0.47;
    const vec3 PATCH_TINT = vec3(0.82, 0.79, 0.73);
    float cloth = floor(CLOTHS * uv.x);
    float patched = step(PATCH_THRESHOLD, hashPlank(cloth, floor(PATCHES_PER_METRE * position.y + 0.37 * cloth)));

    const float POINT_WIDTH = 0.1;
    const float POINT_DARKNESS = 0.55;
    float belowBands = within(vec2(0.665, 0.725), uv.y) + within(vec2(0.785, 0.845), uv.y);
    float points = POINT_DARKNESS * belowBands * linesAt(2.0 * CLOTHS * uv.x + 0.5, POINT_WIDTH);

    const vec3 STAIN_TINT = vec3(0.74, 0.69, 0.6);
    const vec2 STAINED = vec2(0.45, 1.15);
    float stain = smoothRamp(STAINED, 0.55 * wear.blotch + 0.35 * wear.streaks + 0.25 * (1.0 - uv.y));
    return albedo * mix(vec3(1.0), STAIN_TINT, stain) * mix(vec3(1.0), PATCH_TINT, patched) * (1.0 - seams - points);
}

vec3 wornPaint(vec3 albedo, Wear wear) {
    const vec3 BARE_WOOD = vec3(0.11, 0.085, 0.06);
    const vec3 RUST = vec3(0.075, 0.03, 0.012);
    const vec3 SALT = vec3(0.2, 0.2, 0.18);
    float chipped = 0.7 * smoothRamp(vec2(0.74, 0.84), 0.4 * wear.blotch + 0.4 * wear.figure + 0.2 * wear.grain);
    float rust = 0.7 * smoothRamp(vec2(0.6, 0.9), wear.streaks);
    float salt = 0.22 * smoothRamp(vec2(0.35, 0.05), wear.streaks);
    return mix(mix(mix(albedo * (0.8 + 0.4 * wear.figure), BARE_WOOD, chipped), RUST, rust), SALT, salt);
}

vec3 wornWood(vec3 albedo, Wear wear) {
    const vec3 BLEACHED = vec3(0.19, 0.165, 0.135);
    float bleached = 0.55 * smoothRamp(vec2(0.35, 1.0), wear.blotch);
    float dirt = 0.3 * smoothRamp(vec2(0.3, 0.0), wear.blotch);
    return mix(albedo, BLEACHED, bleached) * (0.62 + 0.4 * wear.figure + 0.32 * wear.grain) * (1.0 - dirt);
}

vec3 weathered(vec3 albedo, int material, vec2 uv, vec3 position, Wear wear) {
    const float STRANDS_PER_METRE = 16.0;
    const float STRAKES_PER_METRE = 5.0;
    const float DECK_PLANKS_PER_METRE = 5.0;
    const vec3 RUSTY_IRON = vec3(0.05, 0.028, 0.018);
    float lineCoordinate = material == DECK ? DECK_PLANKS_PER_METRE * position.x
        : material == RED_PAINT || material == WHITE_PAINT ? STRAKES_PER_METRE * uv.x
        : STRANDS_PER_METRE * (uv.x + uv.y);
    bool isRope = material == ROPE || material == HEMP;
    float lines = linesAt(lineCoordinate, isRope ? 0.35 : 0.07);
    vec3 canvas = wornCanvas(albedo, uv, position, wear);
    if (material == SAIL) {
        return canvas;
    }
    if (material == DECK) {
        return mix(wornWood(albedo, wear), TAR, 0.8 * lines);
    }
    if (material == SPAR || material == GRATING) {
        return material == SPAR ? wornWood(albedo, wear) : albedo * (0.7 + 0.6 * wear.blotch);
    }
    if (material == PLANKING || material == TRANSOM) {
        return wornPaint(albedo, wear);
    }
    if (material == RED_PAINT || material == WHITE_PAINT) {
        return wornPaint(albedo, wear) * (1.0 - 0.5 * lines);
    }
    if (material == IRON) {
        return mix(albedo, RUSTY_IRON, smoothRamp(vec2(0.5, 0.9), 0.5 * (wear.blotch + wear.streaks)));
    }
    return albedo * (isRope ? 1.2 - 0.7 * lines : material == FLAG ? 1.0 : 0.6 + 0.6 * wear.figure);
}
