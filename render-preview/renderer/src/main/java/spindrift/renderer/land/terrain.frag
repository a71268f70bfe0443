// Shades each pixel of land.
#include "frame/gbuffer.glsl"
#include "land/ground-material.glsl"
#include "post/output.glsl"

out vec4 color;

void main() {
    Pixel pixel = readGBuffer();
#ifdef SHOW_SKY_OCCLUSION
    color = vec4(vec3(skyVisibilityAt(pixel.position)), 1.0);
#else
    color = vec4(sceneOutput(landRadiance(pixel.position, cameraPosition, pixel.logFootprint)), 1.0);
#endif
}
