// Where the surface crosses the lens, which is the camera's near plane. Set by WaterlineMap.java.
#include "frame/camera.glsl"

uniform sampler2D waterlineMap;
uniform float lensRadius; // the metres from the map's centre to an edge
uniform float nearDistance;

// Returns how far under water a point of the lens is, m. It is negative in the air.
float lensDepth(vec2 point) {
    vec3 offset = nearDistance * viewRay(point);
    float surfaceHeight = textureLod(waterlineMap, 0.5 + 0.5 * offset.xz / lensRadius, 0.0).r;
    return surfaceHeight - cameraPosition.y - offset.y;
}
