// What the sea knows of the land, as in ShoreMaps.java. Set by TerrainTextures.java.
#include "frame/sampling.glsl"
#include "frame/zones.glsl"
#include "surf/surf-maps.glsl"

uniform sampler2D shoreMap; // the first four fields of Shore
uniform float shoreMapSize; // metres

// How steeply the bed falls beyond the heightmap.
const float SHELF_SLOPE = 0.25;

struct Shore {
    float effectiveDepth; // the depth that limits the waves, m
    float offshore;       // the distance from the waterline, m; negative on land
    float foam;           // density
    float shadowHeight;   // below which the land hides the sun, m
    float waveScale;      // the weather zones' factor on the waves
    float exposure;       // the factor that shelter and refraction put on them
    float surfWeight;     // see surfWeight()
    float longWaveGain;   // the factor that shelter and the surf put on the open sea's long waves
    float inverseBarDepth;
    vec2 surfHeading;     // the way that the surf travels
};

vec4 shoreTexel(vec2 position) {
    return textureLod(shoreMap, cornerAlignedUv(shoreMap, 0.5 + position / shoreMapSize), 0.0);
}

Shore shoreAt(vec2 position) {
#ifdef OPEN_SEA
    const float FAR = 1e5;
    return Shore(FAR, FAR, 0.0, -FAR, zoneWaveScale(position), 1.0, 0.0, 1.0, 0.0, vec2(0.0));
#else
    const float FOAM_DECAY_PER_METRE = 0.1;
    vec4 texel = shoreTexel(position);
    float beyondMap = max(max(abs(position.x), abs(position.y)) - 0.5 * shoreMapSize, 0.0);

    Shore shore;
    shore.effectiveDepth = texel.r + SHELF_SLOPE * beyondMap;
    shore.offshore = texel.g + beyondMap;
    shore.foam = texel.b * exp(-FOAM_DECAY_PER_METRE * beyondMap);
    shore.shadowHeight = texel.a - beyondMap;
    shore.waveScale = zoneWaveScale(position);

    const float LEE_FADE_METRES = 400.0;
    const float MAX_REPLACED_ENERGY = 0.9;
    vec4 energy = surfTexel(SURF_ENERGY, 0.5 + position / shoreMapSize);
    shore.exposure = mix(1.0, energy.x, surf.shelter * clamp01(1.0 - beyondMap / LEE_FADE_METRES));
    shore.surfWeight = surfWeight(shore.effectiveDepth);
    shore.longWaveGain = min(shore.exposure, 1.0) * sqrt(1.0 - MAX_REPLACED_ENERGY * square(shore.surfWeight));
    shore.inverseBarDepth = energy.y;
    shore.surfHeading = energy.zw;
    return shore;
#endif
}

// Returns the factor that the coast and the zones put on a cascade's waves, as in Cascade.java.
float coastalGain(Shore shore, float inverseFullDepth, float longWaveShare) {
#ifdef OPEN_SEA
    return shore.waveScale;
#else
    const float MAX_RELATIVE_DEPTH = 100.0; // keeps the fourth power finite
    float relativeDepth = min(shore.effectiveDepth * inverseFullDepth, MAX_RELATIVE_DEPTH);
    float shoaling = relativeDepth * inversesqrt(sqrt(1.0 + square(square(relativeDepth))));
    return shore.waveScale * shoaling * mix(1.0, shore.longWaveGain, longWaveShare);
#endif
}

// Returns the fraction of the sunlight that the land lets through to a height.
float terrainSunVisibility(Shore shore, float height) {
#ifdef OPEN_SEA
    return 1.0;
#else
    // The map is coarser than the land, so its shadow starts a little low, or every slope would shade itself.
    const vec2 PENUMBRA_TEXELS = vec2(-0.75, -0.1);
    float texelSize = shoreMapSize / float(textureSize(shoreMap, 0).x);
    return smoothRamp(PENUMBRA_TEXELS * texelSize, height - shore.shadowHeight);
#endif
}
