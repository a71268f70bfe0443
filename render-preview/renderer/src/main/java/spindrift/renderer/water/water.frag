// Shades each pixel of water. The shading model is in shading/shade-water.glsl.
// OPEN_SEA, OPAQUE_WATER (LOD 1) or CLEAR_WATER (LOD 0) selects how much of the coast is looked up.
#include "lighting/haze.glsl"
#include "post/output.glsl"
#include "water/debug-views.glsl"
#include "water/gather-inputs.glsl"
#include "water/shading/shade-water.glsl"

out vec4 color;

void main() {
    Pixel pixel = readGBuffer();
    WaterInputs inputs = gatherInputs(pixel);
    WaterShading shading = shadeWater(inputs.surface, inputs.material, gatherLight(pixel, inputs));
    vec3 radiance = applyHaze(shading.radiance, -pixel.toCamera, pixel.viewDistance, cameraPosition.y);
    color = vec4(applyDisplayMode(sceneOutput(radiance), pixel, inputs, shading), 1.0);
}
