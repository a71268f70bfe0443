// Flattens the pieces onto the ground along the sun's rays. With CONTACT, it widens them and flattens them straight down.
#include "frame/camera.glsl"
#include "land/terrain-height.glsl"
#include "lighting/lighting.glsl"

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;

out vec3 fromCamera;
out float clearance; // of the vertex above the ground, m
out float normalY;   // 0 on the outline of a contact shadow

void main() {
    clearance = max(vertexPosition.y - terrainHeight(vertexPosition.xz), 0.0);
    normalY = vertexNormal.y;
#ifdef CONTACT
    const float SPREAD_METRES = 0.17;
    vec2 place = vertexPosition.xz + SPREAD_METRES * vertexNormal.xz;
#else
    const float MIN_SUN_HEIGHT = 0.2; // keeps shadows finite at sunset
    vec2 place = vertexPosition.xz - clearance * sunDirection.xz / max(sunDirection.y, MIN_SUN_HEIGHT);
#endif
    vec3 position = vec3(place.x, terrainHeight(place), place.y);
    fromCamera = position - cameraPosition;
    gl_Position = worldToClip(position);
}
