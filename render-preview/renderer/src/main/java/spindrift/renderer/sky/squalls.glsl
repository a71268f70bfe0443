// Distant curtains of rain between the clouds and the horizon. Set by CloudLayers.java.
#include "lighting/cloud-travel.glsl"
#include "sky/clouds.glsl"

uniform float squalls;   // 0 to 1
uniform vec2 squallSlant; // how far the rain blows for each metre that it falls

vec3 squallRadiance() {
    const vec3 RAIN_COLOR = vec3(0.42, 0.43, 0.45);
    return skyLight * RAIN_COLOR;
}

// Returns how much of the horizon the rain hides on a bearing, 0 to 1. Squalls keep their bearings.
float squallCoverAt(vec2 bearing, float amount) {
    const vec2 CENTRE = vec2(0.31, 0.17);
    const float RADIUS = 0.3;
    const float MIP = 3.0;
    const float MAX_COVER = 0.74;
    const float SOFTNESS = 0.4;
    float noise = textureLod(cloudNoise, CENTRE + RADIUS * bearing, MIP).r;
    return smoothRamp(vec2(0.0, SOFTNESS), noise - 1.0 + MAX_COVER * amount);
}

float squallCover(vec2 bearing) {
    return squallCoverAt(bearing, squalls);
}

// Returns the premultiplied radiance and the opacity of the rain.
vec4 squallsAt(vec3 ray) {
    const float STREAK_SCALE = 0.8;
    const float STREAK_MIP = 1.0;
    const float STREAK_CONTRAST = 1.3;
    const vec2 STREAK_SINES = vec2(0.0, 0.03);
    const vec2 TOP_SINES = vec2(0.2, 0.05);
    const float DARKENING_PER_SINE = 4.0;
    vec2 bearing = normalize(ray.xz + squallSlant * ray.y + 1e-6);
    float streak = textureLod(cloudNoise, STREAK_SCALE * bearing - cloudTravel / CLOUD_PERIOD, STREAK_MIP).a - 0.5;
    float cover = squallCover(bearing);
    // The streaks end at the horizon, where the sky must have the colour of the haze.
    float streaks = STREAK_CONTRAST * streak * smoothRamp(STREAK_SINES, ray.y);
    float opacity = clamp01(cover * (1.0 + streaks * (1.2 - cover))) * smoothRamp(TOP_SINES, ray.y);
    return opacity * vec4(squallRadiance() / (1.0 + DARKENING_PER_SINE * ray.y), 1.0);
}
