// One tile of the land, which morphs into its parent with distance. See TerrainQuadtree.java. Set by TerrainPass.java.
#include "frame/camera.glsl"
#include "land/terrain-height.glsl"

layout(location = 0) in vec2 gridPosition; // in cells from the tile's corner

struct Tile {
    vec2 corner;
    float cellSize;
    float morphDistance; // at which it must match its parent
};

uniform Tile tile;
uniform float cameraAltitude; // above the highest land, m

out vec2 restPosition;
out float height;

const vec2 MORPH_EDGES = vec2(0.78, 0.98); // as fractions of morphDistance

void main() {
    vec2 unmorphed = tile.corner + tile.cellSize * gridPosition;
    float viewDistance = length(vec3(unmorphed - cameraPosition.xz, cameraAltitude));
    float morph = smoothRamp(MORPH_EDGES, viewDistance / tile.morphDistance);
    restPosition = tile.corner + tile.cellSize * (gridPosition - morph * mod(gridPosition, 2.0));
    height = terrainHeight(restPosition);
#ifdef REFLECTION
    gl_Position = worldToClip(vec3(restPosition.x, -height, restPosition.y));
#else
    gl_Position = worldToClip(vec3(restPosition.x, height, restPosition.y));
#endif
}
