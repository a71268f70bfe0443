// The editor's view from under water, for an engine. The window shows an even sky, and the mirror shows only water.
#include "engine-water.glsl"
#include "underwater/gather-underwater.glsl"

uniform float cameraDepth; // under the surface, m

// Returns what a camera under water sees of a radiance that is some metres along a ray.
vec3 seenThroughWater(WaterMedium medium, vec3 radiance, vec3 ray, float metres) {
    return throughWater(medium, radiance, ray, cameraDepth, metres) * depthAdaptation(medium, cameraDepth);
}

// Returns the light that leaves the surface towards a camera under it.
vec3 undersideRadiance(WaterMedium medium, Pixel pixel) {
    const float ENDLESS_METRES = 1e5;
    WaterInputs inputs = gatherInputs(pixel);
    Underside underside = undersideAt(pixel, inputs);
    vec3 fromAir = skyLight + refractedSun(underside, sunDirection, inputs.material.specular * sunLight);
    vec3 mirrored = inScattering(medium, mirrorDirection(underside), 0.0, ENDLESS_METRES);
    return shadeUnderside(underside, medium, fromAir, mirrored);
}
