// Shades each pixel of land.
#include "frame/gbuffer.glsl"
#include "land/ground-material.glsl"
#include "post/output.glsl"

out vec4 color;

void main() {
    Pixel pixel = readGBuffer();
    color = vec4(sceneOutput(landRadiance(pixel.position, cameraPosition, pixel.logFootprint)), 1.0);
}
