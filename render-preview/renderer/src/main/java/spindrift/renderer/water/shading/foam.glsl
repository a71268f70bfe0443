// How much water the foam hides, as in FoamCover.java, and how it is lit.
#include "gl/math.glsl"
#include "water/shading/inputs.glsl"

// Weighs the three foam maps by the foam ramp's colour at the foam's density.
float foamWeight(vec3 rampColor, vec3 maps) {
    return dot(rampColor, maps);
}

// Returns the fraction of the water that foam hides, 0 to 1.
float foamCover(float weight, float logFootprint) {
    const float MIN_VISIBLE_WEIGHT = 0.1;
    const float SOLID_WEIGHT = 0.8;
    const float BLUR_START = -1.5; // as a logFootprint
    const float BLUR_OCTAVES = 3.0;
    // Close by, foam is there or it is not. Far off the maps blur to grey, and a threshold would wipe out thin foam.
    float thresholded = smoothstep(MIN_VISIBLE_WEIGHT, SOLID_WEIGHT, weight);
    float blur = clamp01((logFootprint - BLUR_START) / BLUR_OCTAVES);
    return mix(thresholded, min(weight, 1.0), blur);
}

// The water shows through a single layer of bubbles, and not through a whitecap.
float foamOpacity(WaterSurface surface) {
    const float THINNEST = 0.45;
    const float PER_WEIGHT = 0.25;
    return min(THINNEST + PER_WEIGHT * surface.foamWeight + surface.foamThickness, 1.0);
}

// Lights foam by the wrapped Lambert model. Light passes the terminator, because it scatters through the bubbles.
vec3 foamRadiance(WaterSurface surface, WaterLight lighting) {
    const float SKY_GAIN = 1.85;
    const float SKY_WRAP = 0.5;
    const float SKY_LAMBERT = 0.5;
    const float SKY_FROM_SUN_SIDE = 0.3; // even behind cloud, the sky is brightest there
    const float SUN_THROUGH_FOAM = 0.22;
    const float SUN_WRAP = 0.35;
    const float SUN_LAMBERT = 0.65;
    vec3 normal = surface.foamNormal;
    float skyFactor = SKY_WRAP + SKY_LAMBERT * normal.y * normal.y + SKY_FROM_SUN_SIDE * dot(normal.xz, lighting.toSun.xz);
    float sunFactor = clamp(SUN_WRAP + SUN_LAMBERT * dot(normal, lighting.toSun), SUN_THROUGH_FOAM, 1.0);
    vec3 fromSky = SKY_GAIN * lighting.sky * max(skyFactor, 0.0);
    vec3 fromSun = lighting.sun * lighting.sunVisibility * sunFactor;

    // A whitecap scatters more light than a film does. Only the sky's is raised, or the sun would clip its lumps to white.
    const float FOAM_ALBEDO = 0.85;
    const float THIN_BRIGHTNESS = 0.62;
    const float BRIGHTNESS_PER_WEIGHT = 0.2;
    const float MAX_WEIGHT = 2.2;
    const float BRIGHTNESS_OF_WHITECAP = 0.85;
    float brightness = THIN_BRIGHTNESS + BRIGHTNESS_PER_WEIGHT * min(surface.foamWeight, MAX_WEIGHT);
    return FOAM_ALBEDO * (brightness * (fromSky + fromSun) + BRIGHTNESS_OF_WHITECAP * surface.foamThickness * fromSky);
}
