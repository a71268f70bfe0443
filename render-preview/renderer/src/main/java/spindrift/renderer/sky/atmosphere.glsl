// The built-in sky behind its clouds. See CloudySkyLight.java.
#include "lighting/lighting.glsl"

uniform sampler2D airTable;

vec3 air(vec2 bearing, float elevationSine) {
    float turnCosine = dot(bearing, sunDirection.xz) / max(length(bearing) * length(sunDirection.xz), 1e-6);
    vec2 place = sqrt(clamp(vec2(0.5 - 0.5 * turnCosine, elevationSine), 0.0, 1.0));
    return adaptation * textureLod(airTable, onCorners(airTable, place), 0.0).rgb;
}
