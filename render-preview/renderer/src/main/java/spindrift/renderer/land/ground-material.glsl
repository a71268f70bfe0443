// What the land and the sea bed look like: sand where it is low, rock where it is steep, and green elsewhere.
#include "lighting/lighting.glsl"
#include "noise/patch-noise.glsl"
#include "land/terrain-height.glsl"

uniform sampler2D reliefMap; // see TerrainSlopeMap.java
uniform float reliefSlope;
uniform sampler2D groundMap; // see GroundNoise.java
uniform vec3 sandColor;
uniform vec3 rockColor;
uniform vec3 grassColor;

const float ROCK_METRES = 46.0;

struct Ground {
    vec3 albedo;
    vec3 normal;
    float openness; // the part of the sky that it sees
};

// The slope along x and z, and that down into a hollow.
vec3 reliefAt(vec2 place, float level) {
    float mip = mipOf(reliefMap, terrainExtent.x, level);
    vec3 root = (textureLod(reliefMap, placeOnMap(place), mip).rgb * 255.0 - 128.0) / 127.0;
    vec3 relief = reliefSlope * root * abs(root);
    vec2 outside = abs(place) - 0.5 * terrainExtent;
    vec2 bluff = -BLUFF_SLOPE * sign(place) * step(outside.yx, outside);
    return vec3(mix(relief.xy, bluff, step(0.0, outside)), relief.z);
}

vec3 sandAt(float grain, float broad) {
    return 0.62 * sandColor * (0.86 + 0.12 * grain + 0.16 * broad);
}

vec3 rockAt(float grain, float height) {
    vec3 stone = rockColor * (0.38 + 0.8 * grain);
    // Weed and wet darken the rock that waves reach.
    return stone * mix(vec3(0.3, 0.33, 0.26), vec3(1.0), smoothstep(0.3, 2.4, height + grain));
}

float rockiness(vec3 relief, float grain, float height) {
    // Waves strip gentler slopes than rain does.
    float dry = smoothstep(1.0, 9.0, height);
    float steepest = mix(0.2, 0.72, dry);
    // Nor does sand stay on anything that stands proud among them.
    float proud = 16.0 * max(-relief.z, 0.0) * (1.0 - dry);
    return smoothstep(0.8, 1.2, length(relief.xy) / steepest + proud + 0.7 * (grain - 0.5));
}

float wetness(float height) {
    return mix(0.62, 1.0, smoothstep(0.25, 0.6, height));
}

// Under water the ground is seen through waves, so it can do with less detail.
Ground bedAt(vec3 position, float level) {
    vec3 relief = reliefAt(position.xz, level);
    float grain = tiled(groundMap, position.xz, ROCK_METRES, level).r;
    float broad = tiled(groundMap, position.zx, 310.0, level).r;
    float meadow = 0.55 * broad + 0.45 * patchesAt(position.xz, level).g;
    float weed = smoothstep(0.66, 0.78, meadow + 0.3 * (grain - 0.5)) * smoothstep(-1.2, -3.0, position.y);
    vec3 sand = mix(sandAt(grain, broad) * wetness(position.y), 0.35 * grassColor * (0.5 + grain), 0.8 * weed);
    vec3 albedo = mix(sand, rockAt(grain, position.y), rockiness(relief, grain, position.y));
    return Ground(albedo, normalize(vec3(-relief.x, 1.0, -relief.y)), 1.0);
}

// The rock's height and its slope in the world, laid on from all three sides so that cliffs are not smeared.
vec4 rockPattern(vec3 position, vec3 normal, float level) {
    const vec2 STRATA = vec2(1.0, 1.7);
    vec3 weights = normal * normal * normal * normal;
    weights /= dot(weights, vec3(1.0));
    vec3 top = tiled(groundMap, position.xz, ROCK_METRES, level).rgb - 0.5;
    vec3 east = tiled(groundMap, position.zy * STRATA, ROCK_METRES, level).rgb - 0.5;
    vec3 north = tiled(groundMap, position.xy * STRATA, ROCK_METRES, level).rgb - 0.5;
    return weights.y * vec4(top.g, 0.0, top.b, top.r) + weights.x * vec4(0.0, east.b, east.g, east.r)
        + weights.z * vec4(north.g, north.b, 0.0, north.r) + vec4(0.0, 0.0, 0.0, 0.5);
}

Ground landAt(vec3 position, float level) {
    vec3 relief = reliefAt(position.xz, level);
    vec3 normal = normalize(vec3(-relief.x, 1.0, -relief.y));
    vec4 pattern = rockPattern(position, normal, level);
    vec3 broad = tiled(groundMap, position.zx, 310.0, level).rgb;
    float grain = pattern.a;

    float rock = rockiness(relief, grain, position.y);
    float green = smoothstep(2.0, 2.7, position.y + 1.5 * (broad.r - 0.5) + 0.9 * (grain - 0.5));
    // Scrub grows in the hollows, and the ridges dry out.
    float shelter = 0.6 * broad.r + 0.3 * grain + 0.4 * patchesAt(position.xz, level).g + 2.0 * relief.z;
    float scrub = smoothstep(0.6, 0.72, shelter);
    vec3 turf = mix(mix(grassColor, 0.4 * sandColor, 0.3), 0.8 * grassColor, saturate(1.7 * shelter));
    vec3 plants = mix(turf * (0.8 + 0.3 * grain), grassColor * vec3(0.3, 0.42, 0.36) * (0.45 + grain), scrub);

    vec3 soil = mix(sandAt(grain, broad.r) * wetness(position.y), plants, green);
    float roughness = mix(mix(0.12, 0.5 + 1.8 * scrub, green), 2.4, rock);
    vec3 bumps = roughness * pattern.xyz + green * 0.9 * vec3(broad.b - 0.5, 0.0, broad.g - 0.5);
    return Ground(
        mix(soil, rockAt(grain, position.y), rock), normalize(normal - bumps), 1.0 / (1.0 + max(1.4 * relief.z, 0.0)));
}

// `sun` is the part of the sun's light that gets there.
vec3 groundRadiance(Ground ground, float sun) {
    vec3 bounced = 0.12 * sunLight * max(sunDirection.y, 0.0) * (1.0 - ground.normal.y);
    vec3 ambient = (1.25 * skyLight * (0.6 + 0.4 * ground.normal.y) + bounced) * ground.openness;
    return ground.albedo * (ambient + sunLight * sun * saturate(dot(ground.normal, sunDirection)));
}

// The light that reaches the eye from a point of the land.
vec3 landRadiance(vec3 position, vec3 eyePosition, float level) {
    vec3 radiance = groundRadiance(landAt(position, level), sunlit(shoreAt(position.xz), position.y));
    float range = distance(position, eyePosition);
    return hazed(radiance, (position - eyePosition) / range, range, eyePosition.y);
}
