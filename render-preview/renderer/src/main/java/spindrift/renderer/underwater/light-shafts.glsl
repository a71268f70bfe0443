// The beams of sunlight that the waves focus, and the shadows of ships among them. Set by UnderwaterPass.java.
#include "frame/camera.glsl"
#include "ships/wake-map.glsl"
#include "underwater/shading/medium.glsl"
#include "water/waves.glsl"

uniform float shaftStrength;
uniform float shaftOffset; // 0 to 1: where in each step this sample of the picture looks

// More steps average more beams away, so they get more contrast.
#ifdef FAST_FRAME
const int SHAFT_STEPS = 6;
const float SHAFT_CONTRAST = 2.0;
#else
const int SHAFT_STEPS = 12;
const float SHAFT_CONTRAST = 2.8;
#endif

// Returns how much more sunlight than the mean goes down from a point of the surface. A crest is a converging lens.
float sunFocus(vec2 position, float logFootprint) {
    const int FOCUSING_CASCADE = 3;
    const float GAIN = 4.0;
    const float MEAN = 0.45;
    float crest = decodeSigned(cascadeTexel(FOCUSING_CASCADE, position, logFootprint).xyz).z;
    return cascades[FOCUSING_CASCADE].present * (square(max(GAIN * crest, 0.0)) - MEAN);
}

// Returns what the beams add to inScattering(), which is negative between them. `depth` is the camera's.
// The steps lie on cylinders around the beam through the camera, so that even a few give unbroken shafts.
vec3 lightShafts(WaterMedium medium, vec3 ray, float depth, float metres) {
    const float REACH_METRES = 16.0;
    const float SHARPEST_LOG_FOOTPRINT = -2.5;
    const float BLUR_PER_METRE = 0.08; // octaves
    const float FOCUS_DEPTH = 1.5;
    const float STEP_METRES = REACH_METRES / float(SHAFT_STEPS);
    const float FADE_TOWARDS_SUN = 1.6;
    vec2 sunSlope = medium.toSun.xz / medium.toSun.y;
    vec2 cameraEntry = cameraPosition.xz + depth * sunSlope;
    vec2 entryPerMetre = ray.xz - ray.y * sunSlope;
    float spread = max(length(entryPerMetre), 1e-3);
    float contrast = shaftStrength * SHAFT_CONTRAST * clamp01(FADE_TOWARDS_SUN * spread);
    float rate = 1.0 - DAYLIGHT_EXTINCTION_RATIO * ray.y;

    vec3 sum = vec3(0.0);
    vec3 nearer = vec3(1.0);
    for (int i = 0; i < SHAFT_STEPS; i++) {
        float radius = (float(i) + shaftOffset) * STEP_METRES;
        vec2 entry = cameraEntry + radius * entryPerMetre / spread;
        float pointDepth = depth - min(radius / spread, metres) * ray.y;
        float focus = sunFocus(entry, SHARPEST_LOG_FOOTPRINT + BLUR_PER_METRE * radius);
        float change = contrast * focus * clamp01(pointDepth / FOCUS_DEPTH);
#ifndef FAST_FRAME
        change = mix(change, -1.0, wakeAt(entry).shadow);
#endif
        vec3 further = waterTransmittance(medium, rate * min(float(i + 1) * STEP_METRES / spread, metres));
        sum += change * (nearer - further);
        nearer = further;
    }
    // The water between beams cannot lose more sunlight than it had.
    vec3 sun = medium.sun * sunScattering(medium, ray) * daylightAtDepth(medium, depth);
    return scatteringAlbedo(medium, ray) * sun * max(sum, nearer - 1.0) / rate;
}
