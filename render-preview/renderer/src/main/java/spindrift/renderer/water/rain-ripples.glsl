// What rain does to the surface. Set by WaterShadingPass.java.
#include "frame/time.glsl"
#include "gl/common.glsl"
#include "gl/random.glsl"

uniform float rain; // 0 to 1

// Returns the slope of the rings that spread from drops. Each cell of a grid has one ring, with a phase of its own.
vec2 rainRingSlope(vec2 rest, float logFootprint) {
    const float CELL_METRES = 0.7;
    const float ANGULAR_FREQUENCY = 10.0;
    // These four are in cells.
    const float MARGIN = 0.3;
    const float JITTER = 0.4;
    const float MAX_RADIUS = 0.24;
    const float HALF_WIDTH = 0.07;
    vec2 cell = floor(rest / CELL_METRES);
    vec3 random = randomInCell(vec3(cell, 0.0));
    vec2 fromDrop = rest / CELL_METRES - cell - MARGIN - JITTER * random.xy;
    float age = fract(time * ANGULAR_FREQUENCY / (2.0 * PI) + random.z);
    float radius = length(fromDrop);
    float acrossRing = clamp((radius - MAX_RADIUS * age) / HALF_WIDTH, -1.0, 1.0);

    const float STRENGTH_PER_RAIN = 4.0;
    const float MAX_LOG_FOOTPRINT = -3.0; // a larger pixel cannot show a ring
    const float STEEPNESS = 1.6;
    float strength = clamp01(STRENGTH_PER_RAIN * rain) * clamp01(MAX_LOG_FOOTPRINT - logFootprint);
    float slope = strength * STEEPNESS * (1.0 - age) * acrossRing * square(1.0 - acrossRing * acrossRing);
    return slope * fromDrop / max(radius, 1e-3);
}

// Further off, rain only roughens the water.
float rainSlopeVariance() {
    const float IN_DOWNPOUR = 0.012;
    return IN_DOWNPOUR * rain;
}
