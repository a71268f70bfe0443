// Shades the land above the water, for the planar reflection.
#include "frame/camera.glsl"
#include "land/ground-material.glsl"

in vec2 restPosition;
in float height;

out vec4 color;

const float BLUR_PIXELS = 3.0;

void main() {
    if (height < 0.0) {
        discard;
    }
    vec3 position = vec3(restPosition.x, height, restPosition.y);
    float logFootprint = log2(BLUR_PIXELS * pixelAngle * distance(position, cameraPosition));
    color = vec4(packRadiance(landRadiance(position, cameraPosition, logFootprint)), 1.0);
}
