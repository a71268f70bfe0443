#include "lens.glsl"
#include "light.glsl"
#include "shore.glsl"

layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
layout(location = 2) in vec3 detail; // u, v and the finish

uniform mat4 placement;
uniform float shipLength;

out vec3 position;
out vec3 surfaceNormal;
out vec3 place;
out vec2 uv;
flat out int finish;
out vec4 haze;
out float sun; // the part of its light that the land lets by

// How far cloth is blown along its normal, in ship's lengths. Sails are held at their edges, a flag at its hoist.
float flutter() {
    const int SAIL = 3;
    const int FLAG = 4;
    float breeze = min(windSpeed / 12.0, 1.5);
    if (finish == FLAG) {
        return breeze * 0.012 * uv.x * sin(11.0 * uv.x - 9.0 * time);
    }
    float slack = sin(PI * uv.x) * (1.0 - uv.y);
    return finish == SAIL ? breeze * 0.003 * slack * sin(7.0 * uv.x + localPosition.y - 3.0 * time) : 0.0;
}

void main() {
    uv = detail.xy;
    finish = int(detail.z);
    place = localPosition / shipLength;
    position = (placement * vec4(localPosition + localNormal * flutter() * shipLength, 1.0)).xyz;
    surfaceNormal = mat3(placement) * localNormal;
    float range = distance(position, eye);
    haze = vec4(hazeColor((position - eye) / range), hazeAmount(range, eye.y));
sun = sunlit(shoreAt(position.xz), position.y);
#ifdef MIRRORED
    float waterline = placement[3].y;
    gl_Position = project(vec3(position.x, 2.0 * waterline - position.y, position.z));
#else
    gl_Position = project(position);
#endif
}
