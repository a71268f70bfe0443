#include "frame/camera.glsl"
#include "lighting/lighting.glsl"
#include "ships/ship-vertex.glsl"
#include "land/shore.glsl"

uniform float waterline; // its height, from the eye

out vec3 fromEye;
out vec3 surfaceNormal;
out vec3 place;
out vec2 uv;
flat out int finish;
out vec4 haze;
out float sun; // the part of its light that the land lets by

void main() {
    uv = detail.xy;
    finish = int(detail.z);
    place = meshPosition / meshLength;
    fromEye = placedPosition();
    surfaceNormal = placedNormal();
    float range = length(fromEye);
    haze = vec4(hazeColor(fromEye / range), hazeAmount(range, eye.y));
    sun = sunlit(shoreAt(eye.xz + fromEye.xz), eye.y + fromEye.y);
#ifdef MIRRORED
    gl_Position = projection * vec4(fromEye.x, 2.0 * waterline - fromEye.y, fromEye.z, 1.0);
#else
    gl_Position = projection * vec4(fromEye, 1.0);
#endif
}
