// The shadows that the land and the clouds cast on anything above the water.
#include "land/shore.glsl"
#include "lighting/cloud-shadows.glsl"

// Returns the fraction of the sunlight that both let through to a position.
float landAndCloudSunVisibility(vec3 position, float logFootprint) {
    return terrainSunVisibility(shoreAt(position.xz), position.y) * cloudSunVisibility(position.xz, logFootprint);
}
