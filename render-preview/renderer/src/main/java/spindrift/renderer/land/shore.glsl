// What the sea knows of the land, as in ShoreMaps.java. Set by TerrainTextures.java.
#include "frame/sampling.glsl"
#include "frame/zones.glsl"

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
};

vec4 shoreTexel(vec2 position) {
    return textureLod(shoreMap, cornerAlignedUv(shoreMap, 0.5 + position / shoreMapSize), 0.0);
}

Shore shoreAt(vec2 position) {
#ifdef OPEN_SEA
    const float FAR = 1e5;
    return Shore(FAR, FAR, 0.0, -FAR, zoneWaveScale(position));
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
    return shore;
#endif
}

// Returns the factor that the shallows and the zones put on a cascade's waves, as in Shoaling.java.
float shoaling(Shore shore, float inverseFullDepth) {
#ifdef OPEN_SEA
    return shore.waveScale;
#else
    const float MAX_RELATIVE_DEPTH = 100.0; // keeps the fourth power finite
    float relativeDepth = min(shore.effectiveDepth * inverseFullDepth, MAX_RELATIVE_DEPTH);
    return shore.waveScale * relativeDepth * inversesqrt(sqrt(1.0 + square(square(relativeDepth))));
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
