#include "land/ground-material.glsl"
#include "frame/camera.glsl"

in vec2 restPosition;
in float height;

out vec4 color;

void main() {
    if (height < 0.0) {
        discard;
    }
    vec3 position = vec3(restPosition.x, height, restPosition.y);
    float level = log2(3.0 * pixelAngle * distance(position, eye));
    color = vec4(packRadiance(landRadiance(position, eye, level)), 1.0);
}
