// The height of the ground, as in Terrain.java. Set by TerrainTextures.java.
#include "land/shore.glsl"

uniform sampler2D heightmap;
uniform vec2 terrainExtent;      // metres
uniform vec2 terrainHeightRange; // the heights of black and of white, m

// How steeply land falls to the water beyond the heightmap.
const float BLUFF_SLOPE = 2.0;

vec2 terrainUv(vec2 position) {
    return cornerAlignedUv(heightmap, 0.5 + position / terrainExtent);
}

float terrainHeight(vec2 position) {
    float value = textureLod(heightmap, terrainUv(position), 0.0).r;
    float mapHeight = mix(terrainHeightRange.x, terrainHeightRange.y, value);
    vec2 outside = abs(position) - 0.5 * terrainExtent;
    float beyondMap = max(max(outside.x, outside.y), 0.0);
    float bluffWidth = min(beyondMap, max(mapHeight, 0.0) / BLUFF_SLOPE);
    return mapHeight - BLUFF_SLOPE * bluffWidth - SHELF_SLOPE * (beyondMap - bluffWidth);
}
