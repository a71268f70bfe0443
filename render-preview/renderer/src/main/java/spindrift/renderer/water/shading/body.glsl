// The light that comes up out of the water: scattered by the water itself, or refracted from the bed.
#include "gl/math.glsl"
#include "water/shading/inputs.glsl"

// Returns how much light can come through the wave behind a pixel, from 0 to about 1. Only the thin top of a face
// that is turned to the camera lets any through. `height` is above sea level, `waveHeight` is the sea's significant
// height, and `ridge` is how sharp the crest is, in standard deviations.
float crestTranslucency(WaterSurface surface, float height, float waveHeight, float ridge) {
    const float CALM_WAVE_HEIGHT = 0.3; // keeps ripples from counting as crests
    const float AT_SEA_LEVEL = 0.2;
    const float HEIGHT_GAIN = 0.55;
    const float RIDGE_GAIN = 0.17;
    float thinness = clamp01(AT_SEA_LEVEL + HEIGHT_GAIN * height / (waveHeight + CALM_WAVE_HEIGHT) + RIDGE_GAIN * ridge);

    const float FACING_WHEN_LEVEL = 0.1;
    const float FACING_GAIN = 1.1;
    const float FROM_ABOVE = 0.2;
    float facing = clamp01(FACING_WHEN_LEVEL + FACING_GAIN * dot(surface.normal.xz, surface.toCamera.xz));
    return thinness * thinness * thinness * (facing + FROM_ABOVE * surface.toCamera.y) * min(waveHeight, 1.0);
}

// Water scatters light forwards. Returns 1 where the camera looks at a low sun, and 0 where it looks away.
float backlight(WaterSurface surface, vec3 toSun) {
    float cosine = clamp01(0.5 - 0.5 * dot(surface.toCamera.xz, toSun.xz));
    return cosine * cosine * cosine;
}

// An empirical model of subsurface scattering. Where light comes through a crest or off the bubbles under foam, the
// water takes the colour of shallower water. Returns the factor on its ramp position, 0 to 1.
float subsurfaceDepthScale(WaterSurface surface, vec3 toSun, float bubbles) {
    const float SKY_GLOW = 0.3;
    const float SUN_GLOW = 0.55;
    const float BUBBLE_GLOW = 0.55;
    return exp(-surface.translucency * (SKY_GLOW + SUN_GLOW * backlight(surface, toSun)) - BUBBLE_GLOW * bubbles);
}

// Returns the light that comes through a crest from behind. The water has taken the warmth out of it on its way.
vec3 transmittedLight(WaterSurface surface, WaterLight lighting) {
    const vec3 SUN_GAIN = vec3(1.5, 1.25, 1.6);
    const float SKY_GAIN = 0.8;
    vec3 sun = SUN_GAIN * lighting.sun * lighting.sunVisibility * backlight(surface, lighting.toSun);
    return surface.translucency * (sun + SKY_GAIN * lighting.sky);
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
