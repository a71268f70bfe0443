// A ship or, where REFLECTION is defined, its mirror image in its own waterline. Set by ShipPass.java.
#include "frame/camera.glsl"
#include "lighting/haze.glsl"
#include "lighting/sun-visibility.glsl"
#include "ships/hull-water.glsl"
#include "ships/ship-vertex.glsl"

uniform float waterline; // its height, relative to the camera

out vec3 fromCamera;
out vec3 worldNormal;
out vec3 localPosition; // in the ship's frame, in ship lengths
out vec2 uv;
flat out int material;
out vec4 haze;        // colour and amount
out float terrainSun; // the fraction of the sunlight that the land and the clouds let through

#ifdef IMPORTED_MESH
out vec3 vertexColor;
#endif
#if defined(CLOSE_UP) || defined(WET)
out vec4 water; // the wet height, the water on deck, and the two numbers of `wetness`
#endif
#ifdef CLOSE_UP
out float occlusion;
#endif

void main() {
    uv = vertexUv();
    material = vertexMaterial();
#ifdef IMPORTED_MESH
    vertexColor = meshColor;
#endif
    localPosition = (meshToLengths * vec4(meshPosition, 1.0)).xyz;
#if defined(CLOSE_UP) || defined(WET)
    water = vec4(hullWaterAt(localPosition), wetness);
#endif
#ifdef CLOSE_UP
    occlusion = furlingAndOcclusion.z;
#endif
    fromCamera = animatedPosition();
    worldNormal = animatedNormal();
    float viewDistance = length(fromCamera);
    haze = vec4(hazeColor(fromCamera / viewDistance), hazeAmount(viewDistance, cameraPosition.y));
    vec3 position = cameraPosition + fromCamera;
    terrainSun = landAndCloudSunVisibility(position, 0.0);
#ifdef REFLECTION
    gl_Position = viewProjection * vec4(fromCamera.x, 2.0 * waterline - fromCamera.y, fromCamera.z, 1.0);
#else
    gl_Position = viewProjection * vec4(fromCamera, 1.0);
#endif
}
