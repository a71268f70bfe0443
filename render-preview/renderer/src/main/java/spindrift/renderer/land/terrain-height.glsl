// The height of the ground, as Terrain.java has it. Set by TerrainTextures.java.
#include "land/shore.glsl"

uniform sampler2D heightmap;
uniform vec2 terrainExtent;  // metres
uniform vec2 terrainHeights; // those of black and of white

const float BLUFF_SLOPE = 2.0;

vec2 placeOnMap(vec2 place) {
    return onCorners(heightmap, 0.5 + place / terrainExtent);
}

float groundHeight(vec2 place) {
    float edge = mix(terrainHeights.x, terrainHeights.y, textureLod(heightmap, placeOnMap(place), 0.0).r);
    vec2 outside = abs(place) - 0.5 * terrainExtent;
    float beyond = max(max(outside.x, outside.y), 0.0);
    float overLand = min(beyond, max(edge, 0.0) / BLUFF_SLOPE);
    return edge - BLUFF_SLOPE * overLand - SHELF_SLOPE * (beyond - overLand);
}
