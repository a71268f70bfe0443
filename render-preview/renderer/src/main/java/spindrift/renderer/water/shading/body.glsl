// The light that comes up out of the water: scattered by the water itself, or refracted from the bed.
#include "gl/math.glsl"
#include "water/shading/inputs.glsl"

// An empirical model of subsurface scattering. Where light comes through a wave or off the bubbles under foam, the
// water takes the colour of shallower water. Returns the factor on its ramp position, 0 to 1.
// `height` is above sea level, `waveHeight` is the sea's significant height, and `compression` is positive on crests.
float subsurfaceDepthScale(
    WaterSurface surface, vec3 toSun, float height, float waveHeight, float compression, float bubbles, float strength
) {
    const float CREST_AT_SEA_LEVEL = 0.25;
    const float CREST_GAIN = 1.2;
    const float CALM_WAVE_HEIGHT = 0.3; // keeps ripples from counting as crests
    float elevation = CREST_GAIN * height / (waveHeight + CALM_WAVE_HEIGHT);
    float crest = clamp01(CREST_AT_SEA_LEVEL + elevation + CREST_GAIN * compression);
    float waveSize = min(waveHeight, 1.0);

    const float FACING_WHEN_LEVEL = 0.15;
    const float FACING_GAIN = 2.4;
    float facing = clamp01(FACING_WHEN_LEVEL + FACING_GAIN * dot(surface.normal.xz, surface.toCamera.xz));

    const float BACKLIGHT_WRAP = 0.55;
    const float BACKLIGHT_SWING = 0.45;
    float backlight = square(clamp01(BACKLIGHT_WRAP - BACKLIGHT_SWING * dot(surface.toCamera.xz, toSun.xz)));

    const float SKY_GLOW = 0.16;
    const float SUN_GLOW = 1.7;
    float throughFace = crest * crest * facing * (SKY_GLOW + SUN_GLOW * backlight) * waveSize;

    // From above no face is turned to the camera, but crests still hold more light than troughs.
    const float OVERHEAD_GLOW = 0.09;
    float fromAbove = OVERHEAD_GLOW * crest * surface.toCamera.y * waveSize;

    const float FACE_WEIGHT = 0.8;
    const float BUBBLE_WEIGHT = 0.45;
    return exp(-strength * (FACE_WEIGHT * throughFace + fromAbove + BUBBLE_WEIGHT * bubbles));
}

// Returns the light that enters the water: Lambert's law, with slopes exaggerated so that waves keep their shape.
vec3 diffuseLight(WaterSurface surface, WaterMaterial material, WaterLight lighting) {
    const float SUN_SLOPE_GAIN = 0.6;
    const float MIN_SUN = 0.05;
    const float SKY_SLOPE_GAIN = 1.6;
    const float MAX_SKY_LOSS = 0.6;
    float tiltToSun = dot(surface.normal.xz, lighting.toSun.xz);
    float sunFactor = max(dot(surface.normal, lighting.toSun) + SUN_SLOPE_GAIN * tiltToSun, MIN_SUN);
    // Even behind cloud, the sky is brightest on the sun's side.
    float skyFactor = max(SKY_SLOPE_GAIN * tiltToSun, -MAX_SKY_LOSS);
    vec3 directional = lighting.sun * lighting.sunVisibility * sunFactor + lighting.sky * skyFactor;
    return max(lighting.sky + material.diffuse * directional, 0.0);
}

// Returns the fraction of the bed that shows, as in WaterDepth.java. Light crosses the water twice.
float bedVisibility(float opacity) {
    return square(1.0 - opacity);
}

// Returns the light that the water itself scatters back, as a Lambertian body with the tint as its albedo.
vec3 bodyScattering(WaterMaterial material, vec3 incident) {
    return (1.0 - bedVisibility(material.opacity)) * srgbToLinear(material.tint) * incident;
}

// Returns the horizontal offset from the surface to the point of the bed that shows there, by Snell's law.
vec2 refractionOffset(WaterSurface surface, float depth, float strength) {
    const float AIR_TO_WATER = 0.75; // the ratio of their refractive indices
    const float MAX_DEPTH = 12.0;
    const float MIN_DESCENT = 0.4; // keeps a flat ray from reaching far away
    vec3 normal = normalize(vec3(strength * surface.normal.xz, surface.normal.y).xzy);
    vec3 ray = refract(-surface.toCamera, normal, AIR_TO_WATER);
    return ray.xz * clamp(depth, 0.0, MAX_DEPTH) / max(-ray.y, MIN_DESCENT);
}

// Returns the light from the bed, which takes on the water's hue on its way: a linear stand-in for Beer-Lambert
// absorption, so that the artist's ramps decide the colour.
vec3 bedTransmission(WaterSurface surface, WaterMaterial material, WaterLight lighting) {
    const float MIN_BRIGHTNESS = 0.05; // a black tint has no hue
    const float HUE_PER_RAMP = 5.0;
    vec3 tint = material.tint;
    float brightness = max(max(tint.r, tint.g), max(tint.b, MIN_BRIGHTNESS));
    vec3 hue = srgbToLinear(tint / brightness);
    vec3 absorption = mix(vec3(1.0), hue, clamp01(HUE_PER_RAMP * surface.rampPosition));
    return bedVisibility(material.opacity) * lighting.bed * absorption;
}
