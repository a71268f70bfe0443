// The mesh of a spawner's pieces, which is in the world already. See ScatterMesh.java.
#include "frame/camera.glsl"
#include "land/terrain-height.glsl"

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec3 vertexColor;
layout(location = 3) in vec4 vertexSurface;

out vec3 fromCamera;
out vec3 smoothNormal;
out vec3 paint;
out vec4 surface;    // see ScatterMesh.SURFACE
out float clearance; // above the ground, m

void main() {
    fromCamera = vertexPosition - cameraPosition;
    smoothNormal = vertexNormal;
    paint = vertexColor;
    surface = vertexSurface;
    clearance = vertexPosition.y - terrainHeight(vertexPosition.xz);
    gl_Position = worldToClip(vertexPosition);
}
