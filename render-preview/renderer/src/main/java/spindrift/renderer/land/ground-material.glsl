// What the land and the sea bed look like: sand where it is low, rock where it is steep, and green elsewhere.
// Set by TerrainTextures.java. `grain` is a fine noise and `broad` a coarse one, both 0 to 1. Heights are in metres.
#include "frame/look.glsl"
#include "land/terrain-height.glsl"
#include "lighting/haze.glsl"
#include "lighting/sun-visibility.glsl"
#include "noise/patch-noise.glsl"
#include "occlusion/sky-occlusion.glsl"
#include "surf/wet-ground.glsl"

uniform sampler2D slopeMap;    // see TerrainSlopeMap.java
uniform float slopeMapRange;   // the slope that a full byte stands for
uniform sampler2D groundNoise; // see GroundNoise.java
uniform vec3 rockColor;
uniform vec3 grassColor;
uniform float tide;            // what grows on the land stays where it is as the sea rises, m

const float GRAIN_TILE_METRES = 46.0;
const float BROAD_TILE_METRES = 310.0;

struct Relief {
    vec2 slope;
    float concavity; // positive in hollows, and negative on ridges
};

struct Ground {
    vec3 albedo;
    vec3 normal;
    float skyVisibility; // ambient occlusion: 1 is open
    float gloss;         // 0 to 1: how much of it a film of water covers
};

Relief reliefAt(vec2 position, float logFootprint) {
    float mip = mipForFootprint(textureSize(slopeMap, 0).x, terrainExtent.x, logFootprint);
    vec3 signedRoot = decodeSigned(textureLod(slopeMap, terrainUv(position), mip).rgb);
    vec3 mapped = slopeMapRange * signedRoot * abs(signedRoot);
    vec2 outside = abs(position) - 0.5 * terrainExtent;
    vec2 bluff = -BLUFF_SLOPE * sign(position) * step(outside.yx, outside);
    return Relief(mix(mapped.xy, bluff, step(0.0, outside)), mapped.z);
}

vec3 reliefNormal(Relief relief) {
    return normalize(vec3(-relief.slope.x, 1.0, -relief.slope.y));
}

vec3 sandAlbedo(vec3 sandColor, float grain, float broad, float damp) {
    const float BRIGHTNESS = 0.62;
    const float MIN_MOTTLE = 0.86;
    const float GRAIN_MOTTLE = 0.12;
    const float BROAD_MOTTLE = 0.16;
    const float WET_DARKENING = 0.62;
    vec3 dry = BRIGHTNESS * sandColor * (MIN_MOTTLE + GRAIN_MOTTLE * grain + BROAD_MOTTLE * broad);
    return dry * mix(1.0, WET_DARKENING, damp);
}

vec3 rockAlbedo(float grain, float height) {
    const float MIN_MOTTLE = 0.38;
    const float GRAIN_MOTTLE = 0.8;
    const vec3 WEED_DARKENING = vec3(0.3, 0.33, 0.26); // of the rock that waves reach
    const vec2 DRYING_HEIGHTS = vec2(0.3, 2.4);
    vec3 dry = rockColor * (MIN_MOTTLE + GRAIN_MOTTLE * grain);
    return dry * mix(WEED_DARKENING, vec3(1.0), smoothRamp(DRYING_HEIGHTS, height + grain));
}

// Returns how much of the ground is bare rock, 0 to 1.
float rockCover(Relief relief, float grain, float height) {
    // Waves strip gentler slopes than rain does, and anything that stands out among them.
    const vec2 ABOVE_WAVES_HEIGHTS = vec2(1.0, 9.0);
    const float MAX_SOIL_SLOPE_IN_WAVES = 0.2;
    const float MAX_SOIL_SLOPE_INLAND = 0.72;
    const float RIDGE_GAIN = 16.0;
    const float EDGE_NOISE = 0.7;
    const vec2 EDGES = vec2(0.8, 1.2);
    float aboveWaves = smoothRamp(ABOVE_WAVES_HEIGHTS, height);
    float steepness = length(relief.slope) / mix(MAX_SOIL_SLOPE_IN_WAVES, MAX_SOIL_SLOPE_INLAND, aboveWaves);
    float ridge = RIDGE_GAIN * max(-relief.concavity, 0.0) * (1.0 - aboveWaves);
    return smoothRamp(EDGES, steepness + ridge + EDGE_NOISE * (grain - 0.5));
}

// Returns how much of the sea bed is covered by seagrass, 0 to 1.
float seagrassCover(vec3 position, float grain, float broad, float logFootprint) {
    const float BROAD_WEIGHT = 0.55;
    const float PATCH_WEIGHT = 0.45;
    const float EDGE_NOISE = 0.3;
    const vec2 EDGES = vec2(0.66, 0.78);
    const vec2 HEIGHTS = vec2(-1.2, -3.0);
    const float MAX_COVER = 0.8;
    float meadow = BROAD_WEIGHT * broad + PATCH_WEIGHT * patchNoiseAt(position.xz, logFootprint).g;
    return MAX_COVER * (smoothRamp(EDGES, meadow + EDGE_NOISE * (grain - 0.5)) * smoothRamp(HEIGHTS, position.y + tide));
}

// The bed is seen through waves, so it has less detail than the land.
Ground seaBedAt(vec3 position, float logFootprint) {
    const float SEAGRASS_BRIGHTNESS = 0.35;
    Relief relief = reliefAt(position.xz, logFootprint);
    float grain = sampleTiled(groundNoise, position.xz, GRAIN_TILE_METRES, logFootprint).r;
    float broad = sampleTiled(groundNoise, position.zx, BROAD_TILE_METRES, logFootprint).r;
    vec3 seagrass = SEAGRASS_BRIGHTNESS * grassColor * (0.5 + grain);
    vec3 sand = sandAlbedo(lookAt(position.xz).sandColor, grain, broad, 1.0);
    vec3 soil = mix(sand, seagrass, seagrassCover(position, grain, broad, logFootprint));
    vec3 albedo = mix(soil, rockAlbedo(grain, position.y), rockCover(relief, grain, position.y + tide));
    return Ground(albedo, reliefNormal(relief), 1.0, 0.0);
}

// Returns the rock's bump gradient in xyz and its grain in w. Triplanar mapping keeps cliffs from being smeared.
vec4 triplanarRock(vec3 position, vec3 normal, float logFootprint) {
    const vec2 STRATA = vec2(1.0, 1.7); // squashes the pattern into layers on a cliff
    vec3 weights = normal * normal * normal * normal;
    weights /= dot(weights, vec3(1.0));
    vec3 alongY = sampleTiled(groundNoise, position.xz, GRAIN_TILE_METRES, logFootprint).rgb - 0.5;
    vec3 alongX = sampleTiled(groundNoise, position.zy * STRATA, GRAIN_TILE_METRES, logFootprint).rgb - 0.5;
    vec3 alongZ = sampleTiled(groundNoise, position.xy * STRATA, GRAIN_TILE_METRES, logFootprint).rgb - 0.5;
    return weights.y * vec4(alongY.g, 0.0, alongY.b, alongY.r)
        + weights.x * vec4(0.0, alongX.b, alongX.g, alongX.r)
        + weights.z * vec4(alongZ.g, alongZ.b, 0.0, alongZ.r)
        + vec4(0.0, 0.0, 0.0, 0.5);
}

// Returns how much of the soil is green, 0 to 1. Plants start at a ragged line above the beach.
float vegetationCover(float grain, float broad, float height) {
    const vec2 HEIGHTS = vec2(2.0, 2.7);
    const float BROAD_METRES = 1.5;
    const float GRAIN_METRES = 0.9;
    return smoothRamp(HEIGHTS, height + BROAD_METRES * (broad - 0.5) + GRAIN_METRES * (grain - 0.5));
}

// Scrub grows where this is high, as in hollows, and grass dries out where it is low, as on ridges.
float moistureAt(vec2 position, Relief relief, float grain, float broad, float logFootprint) {
    const float BROAD_WEIGHT = 0.6;
    const float GRAIN_WEIGHT = 0.3;
    const float PATCH_WEIGHT = 0.4;
    const float HOLLOW_WEIGHT = 2.0;
    float patches = patchNoiseAt(position, logFootprint).g;
    return BROAD_WEIGHT * broad + GRAIN_WEIGHT * grain + PATCH_WEIGHT * patches + HOLLOW_WEIGHT * relief.concavity;
}

vec3 vegetationAlbedo(vec3 sandColor, float grain, float moisture, float scrubCover) {
    const float STRAW_BRIGHTNESS = 0.4;
    const float STRAW_IN_DRY_GRASS = 0.3;
    const float LUSH_BRIGHTNESS = 0.8;
    const float LUSHNESS_PER_MOISTURE = 1.7;
    vec3 dryGrass = mix(grassColor, STRAW_BRIGHTNESS * sandColor, STRAW_IN_DRY_GRASS);
    vec3 grass = mix(dryGrass, LUSH_BRIGHTNESS * grassColor, clamp01(LUSHNESS_PER_MOISTURE * moisture));

    const float MIN_GRASS_MOTTLE = 0.8;
    const float GRASS_GRAIN_MOTTLE = 0.3;
    const vec3 SCRUB_TINT = vec3(0.3, 0.42, 0.36);
    const float MIN_SCRUB_MOTTLE = 0.45;
    vec3 scrub = grassColor * SCRUB_TINT * (MIN_SCRUB_MOTTLE + grain);
    return mix(grass * (MIN_GRASS_MOTTLE + GRASS_GRAIN_MOTTLE * grain), scrub, scrubCover);
}

Ground landAt(vec3 position, float logFootprint) {
    Relief relief = reliefAt(position.xz, logFootprint);
    vec3 normal = reliefNormal(relief);
    vec4 pattern = triplanarRock(position, normal, logFootprint);
    vec3 broad = sampleTiled(groundNoise, position.zx, BROAD_TILE_METRES, logFootprint).rgb;
    float grain = pattern.w;

    const vec2 SCRUB_MOISTURES = vec2(0.6, 0.72);
    Wetness wetness = wetnessAt(position, shoreAt(position.xz), grain);
    float rock = rockCover(relief, grain, position.y + tide);
    float green = vegetationCover(grain, broad.r, position.y + tide);
    float moisture = moistureAt(position.xz, relief, grain, broad.r, logFootprint);
    float scrub = smoothRamp(SCRUB_MOISTURES, moisture);
    vec3 sandColor = lookAt(position.xz).sandColor;
    vec3 sand = sandAlbedo(sandColor, grain, broad.r, wetness.damp);
    vec3 soil = mix(sand, vegetationAlbedo(sandColor, grain, moisture, scrub), green);
    const float WET_ROCK_DARKENING = 0.55;
    vec3 albedo = mix(soil, rockAlbedo(grain, position.y) * mix(1.0, WET_ROCK_DARKENING, wetness.damp), rock);

    const float SAND_BUMP = 0.12;
    const float GRASS_BUMP = 0.5;
    const float EXTRA_SCRUB_BUMP = 1.8;
    const float ROCK_BUMP = 2.4;
    const float HUMMOCK_BUMP = 0.9;
    float bumpStrength = mix(mix(SAND_BUMP, GRASS_BUMP + EXTRA_SCRUB_BUMP * scrub, green), ROCK_BUMP, rock);
    vec3 bump = bumpStrength * pattern.xyz + green * HUMMOCK_BUMP * vec3(broad.b - 0.5, 0.0, broad.g - 0.5);

    const float OCCLUSION_PER_CONCAVITY = 1.4;
    float skyVisibility = 1.0 / (1.0 + max(OCCLUSION_PER_CONCAVITY * relief.concavity, 0.0));
    return Ground(albedo, normalize(normal - bump), skyVisibility, wetness.film * (1.0 - max(green, rock)));
}

Reflectance groundReflectance(Ground ground, float sunVisibility) {
    const float BOUNCE = 0.12; // of the sunlight on the level ground nearby
    const float SKY_ON_WALL = 0.6;
    const float EXTRA_SKY_ON_LEVEL = 0.4;
    float bounce = BOUNCE * max(sunDirection.y, 0.0) * (1.0 - ground.normal.y);
    float sky = AMBIENT_GAIN * (SKY_ON_WALL + EXTRA_SKY_ON_LEVEL * ground.normal.y);
    float direct = sunVisibility * clamp01(dot(ground.normal, sunDirection));
    return Reflectance(
        ground.albedo * sky * ground.skyVisibility, ground.albedo * (bounce * ground.skyVisibility + direct)
    );
}

vec3 groundRadiance(Ground ground, float sunVisibility, float openSky) {
    Reflectance reflectance = groundReflectance(ground, sunVisibility);
    return litRadiance(Reflectance(openSky * reflectance.sky, reflectance.sun));
}

// Returns how much of the low sky wet sand mirrors. Its film is rough, so this rises more gently than Fresnel's law.
float filmReflectance(Ground ground, vec3 ray) {
    const float FROM_ABOVE = 0.03;
    const float AT_GRAZING = 0.6;
    return ground.gloss * mix(FROM_ABOVE, AT_GRAZING, square(square(clamp01(1.0 + dot(ray, ground.normal)))));
}

// Returns the light that reaches a camera from a point of the land, through the haze.
vec3 landRadiance(vec3 position, vec3 camera, float logFootprint) {
    float sunVisibility = landAndCloudSunVisibility(position, logFootprint);
    Ground ground = landAt(position, logFootprint);
    float viewDistance = distance(position, camera);
    vec3 ray = (position - camera) / viewDistance;
    vec3 radiance = mix(groundRadiance(ground, sunVisibility, skyVisibilityAt(position)), hazeColor(ray), filmReflectance(ground, ray));
    return applyHaze(radiance, ray, viewDistance, camera.y);
}
