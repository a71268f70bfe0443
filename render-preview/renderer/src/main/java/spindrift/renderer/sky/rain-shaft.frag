// The column of rain over one weather zone and the cloud that it falls from, seen from outside it. Set by RainShaftPass.java.
#include "frame/camera.glsl"
#include "frame/time.glsl"
#include "lighting/haze.glsl"
#include "noise/patch-noise.glsl"
#include "post/output.glsl"

uniform vec2 shaftCentre; // at sea level
uniform float shaftRadius;
uniform float shaftHeight;
uniform vec2 shaftSlant;    // how far the rain blows for each metre that it falls
uniform float shaftDensity; // the extinction on its axis, per metre

in vec2 screenPoint;

out vec4 color;

// Shears the column upright, and puts its axis at the origin.
vec2 acrossShaft(vec3 position) {
    return (position.xz + shaftSlant * position.y - shaftCentre) / shaftRadius;
}

// Returns the factor on the density that makes streaks, which follow the slant and sway a little.
float streaksAt(vec2 across) {
    const float NOISE_METRES = 420.0;
    const float SWAY_METRES = 150.0;
    const float SWAY_RATE = 0.05;
    const float CONTRAST = 1.7;
    vec2 sway = SWAY_METRES * vec2(sin(SWAY_RATE * time), cos(SWAY_RATE * time));
    return 1.0 + CONTRAST * (patchNoiseAt(NOISE_METRES * across + sway, 0.0).r - 0.5);
}

struct Volume {
    vec3 radiance;
    float opacity;
    float entry; // the distance at which the ray enters it, m
};

// Returns the distance along a ray to sea level, which is very large for a ray that rises.
float distanceToSea(vec3 ray) {
    return max(cameraPosition.y, 1.0) / max(-ray.y, 1e-6);
}

// The rain is a slanting cylinder that is densest on its axis.
Volume rainAlong(vec3 ray) {
    const vec3 RAIN_COLOR = vec3(0.5, 0.52, 0.54);
    const float DARKENING_AT_TOP = 0.45;
    const vec2 TOP_FADE = vec2(1.0, 0.8);
    vec2 start = acrossShaft(cameraPosition);
    vec2 heading = (ray.xz + shaftSlant * ray.y) / shaftRadius;
    float headingSquared = max(dot(heading, heading), 1e-14);
    float closest = -dot(start, heading) / headingSquared;
    vec2 nearest = start + closest * heading;
    float inside = max(1.0 - dot(nearest, nearest), 0.0);
    float halfChord = sqrt(inside / headingSquared);

    float entry = max(closest - halfChord, 1.0);
    float path = max(min(closest + halfChord, distanceToSea(ray)) - entry, 0.0);
    float height = (cameraPosition.y + ray.y * (entry + 0.5 * path)) / shaftHeight;
    float density = shaftDensity * inside * streaksAt(nearest) * smoothRamp(TOP_FADE, height);
    float opacity = 1.0 - exp(-density * path * path / (2.0 * halfChord + 1.0));
    return Volume(skyLight * RAIN_COLOR * (1.0 - DARKENING_AT_TOP * clamp01(height)), opacity, entry);
}

// The cloud is a flat ellipsoid with a ragged outline, dark below and lit above.
Volume cloudAlong(vec3 ray) {
    const vec3 RADII = vec3(1.9, 0.34, 1.9); // in radii of the column
    const float NOISE_METRES = 520.0;
    const float RAGGEDNESS = 0.65;
    const float SOFTNESS = 0.3;
    const float OPACITY_PER_DENSITY = 3000.0;
    const vec3 BASE_COLOR = vec3(0.26, 0.275, 0.3);
    const vec2 LIT_HEIGHTS = vec2(-0.3, 1.3);
    const float SUN_ON_TOP = 0.3;
    vec3 radii = RADII * shaftRadius;
    vec2 top = shaftCentre - shaftSlant * shaftHeight;
    vec3 start = (cameraPosition - vec3(top.x, shaftHeight, top.y)) / radii;
    vec3 heading = ray / radii;
    float closest = -dot(start, heading) / dot(heading, heading);
    vec3 nearest = start + closest * heading;
    vec2 noisePosition = NOISE_METRES * (nearest.xz + 0.5 * nearest.y * ray.xz);
    float noise = patchNoiseAt(noisePosition, 0.0).r;
    float thickness = 1.0 - dot(nearest, nearest) - RAGGEDNESS * noise;
    float opacity = smoothRamp(vec2(0.0, SOFTNESS), thickness) * clamp01(OPACITY_PER_DENSITY * shaftDensity);
    float lit = smoothRamp(LIT_HEIGHTS, nearest.y + RAGGEDNESS * noise);
    vec3 radiance = mix(skyLight * BASE_COLOR, skyLight + SUN_ON_TOP * sunLight, lit);
    return Volume(radiance, opacity * smoothRamp(vec2(0.0, radii.y), closest), max(closest, 1.0));
}

void main() {
    vec3 ray = normalize(viewRay(screenPoint));
    Volume rain = rainAlong(ray);
    Volume cloud = cloudAlong(ray);
    float opacity = mix(rain.opacity, 1.0, cloud.opacity);
    vec3 radiance = mix(rain.radiance, cloud.radiance, cloud.opacity / max(opacity, 1e-6));
    float entry = rain.opacity > 0.0 ? rain.entry : cloud.entry;

    vec4 clip = worldToClip(cameraPosition + entry * ray);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
    color = vec4(sceneOutput(applyHaze(radiance, ray, entry, cameraPosition.y)), opacity);
}
