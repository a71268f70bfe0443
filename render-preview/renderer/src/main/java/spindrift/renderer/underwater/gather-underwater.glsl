// Gathers the inputs of the underwater shading from the water's textures and uniforms.
#include "underwater/shading/underside.glsl"
#include "water/gather-inputs.glsl"

uniform float underwaterVisibility; // metres

// Returns the water around a camera. Its colours are the tint ramp's, for the depth of the sea at that place.
WaterMedium mediumAt(vec2 place) {
    const float UPPER_RAMP_SCALE = 0.52;
    const float LOWER_RAMP_SCALE = 0.95;
#ifdef OPEN_SEA
    float position = 1.0;
#else
    Shore shore = shoreAt(place);
    float position = rampPosition(shore.effectiveDepth, shore.offshore, deepDepth, deepDistance);
#endif
    Look look = lookAt(place);
    vec3 upper = materialAt(look, UPPER_RAMP_SCALE * position, place).tint;
    vec3 lower = materialAt(look, LOWER_RAMP_SCALE * position, place).tint;
    return waterMedium(upper, lower, underwaterVisibility, sunDirection, sunLight, skyLight);
}

Underside undersideAt(Pixel pixel, WaterInputs inputs) {
    Underside underside;
    underside.normal = normalize(vec3(-inputs.waves.slope.x, 1.0, -inputs.waves.slope.y));
    underside.ray = -pixel.toCamera;
    underside.slopeDeviation = sqrt(0.5 * inputs.waves.slopeVariance);
    underside.foamCover = inputs.material.foam * foamCover(inputs.surface.foamWeight, pixel.logFootprint) * foamOpacity(inputs.surface);
    underside.foamThickness = inputs.surface.foamThickness;
    underside.bubbles = inputs.material.foam * clamp01(bubbleStrength * inputs.foamDensity);
    return underside;
}
