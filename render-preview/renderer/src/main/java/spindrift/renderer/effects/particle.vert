// A particle of spray, smoke or flame. See ParticlePass.java.
#include "frame/camera.glsl"
#include "frame/look.glsl"
#include "lighting/haze.glsl"
#include "lighting/sun-visibility.glsl"
#include "post/output.glsl"

layout(location = 0) in vec3 fromCamera;
layout(location = 1) in float radius;
layout(location = 2) in vec3 velocity;
layout(location = 3) in float age;   // 0 to 1
layout(location = 4) in float seed;  // 0 to 1
layout(location = 5) in float smoke; // these three are 1 or 0, and all are 0 for spray
layout(location = 6) in float flame;
layout(location = 7) in float soot; // black smoke
layout(location = 8) in float sheet; // 1 for spray that is still solid water
layout(location = 9) in vec2 corner;

out vec2 spritePosition;
out vec2 noiseUv;
out vec4 particleColor;
flat out float erosion;
flat out float spray;
flat out float noiseUvPerPixel;

// `upward` is this vertex's height above the particle's centre, in radii.
vec3 incidentLight(vec3 ray, float upward) {
    const float SKY_GAIN = 1.5;
    const float EXTRA_SKY_ON_TOP = 0.35;
    const float SUN_GAIN = 0.42;
    const float EXTRA_SUN_ON_TOP = 0.14;
    const float FORWARD_SCATTERING = 0.4;
    vec3 position = cameraPosition + fromCamera;
    float sunVisibility = landAndCloudSunVisibility(position, 0.0);
    float backlight = square(clamp01(dot(ray, sunDirection)));
    float sunFactor = SUN_GAIN + EXTRA_SUN_ON_TOP * upward + FORWARD_SCATTERING * backlight;
    return (SKY_GAIN + EXTRA_SKY_ON_TOP * upward) * skyLight + sunLight * sunVisibility * sunFactor;
}

vec3 particleRadiance(vec3 ray, float upward) {
    const float MIN_SPRAY_ALBEDO = 0.68;
    const float MIN_SMOKE_ALBEDO = 0.5;
    const float ALBEDO_RANGE = 0.35;
    const float FRESH_SOOT = 0.035;
    const float SOOT_FADING = 0.1;
    const vec3 FRESH_FLAME = vec3(4.0, 1.5, 0.22);
    const vec3 DYING_FLAME = vec3(0.7, 0.08, 0.01);
    float albedo = mix(MIN_SPRAY_ALBEDO + ALBEDO_RANGE * seed, MIN_SMOKE_ALBEDO + ALBEDO_RANGE * seed, smoke);
    vec3 color = mix(lookAt((cameraPosition + fromCamera).xz).foamColor, vec3(1.0), smoke);
    const vec3 SOLID_WATER_TINT = vec3(0.3, 0.5, 0.52);
    color *= mix(vec3(1.0), SOLID_WATER_TINT, sheet * (1.0 - age) * fract(7.0 * seed));
    vec3 scattered = color * incidentLight(ray, upward) * albedo * mix(1.0, FRESH_SOOT + SOOT_FADING * age, soot);
    return mix(scattered, mix(FRESH_FLAME, DYING_FLAME, sqrt(age)), flame);
}

// Returns this corner's offset from the centre, in radii. All but smoke is stretched along its flight.
vec3 cornerOffset(vec3 ray) {
    const vec3 AXIS_WEIGHTS = vec3(0.4, 1.0, 0.4);
    const vec3 AXIS_AT_REST = vec3(1e-3, 0.7, 0.0);
    const float STRETCH_PER_SPEED = 0.09;
    const float MAX_STRETCH = 0.8;
    vec3 across = normalize(cross(velocity * AXIS_WEIGHTS + AXIS_AT_REST, ray));
    float stretch = (1.0 - smoke) * min(STRETCH_PER_SPEED * abs(velocity.y), MAX_STRETCH);
    const float SHEET_STRETCH = 0.6;
    vec3 along = cross(ray, across) * (1.0 + stretch + SHEET_STRETCH * sheet);
    return corner.x * across + corner.y * along;
}

// A particle fades in, fades out with age, and fades as it nears the camera.
float particleOpacity(float viewDistance) {
    const float FADE_IN_RATE = 12.0;
    const float NEAR_FADE_RADII = 3.0;
    const float NEAR_FADE_START = 0.8; // in units of NEAR_FADE_RADII
    float byAge = clamp01(FADE_IN_RATE * age + flame) * (1.0 - age * age) * mix(1.0, 1.0 - age, smoke);
    return byAge * clamp01(viewDistance / radius / NEAR_FADE_RADII - NEAR_FADE_START);
}

float erosionWithAge(float isSpray) {
    const float FRESH_SMOKE = 0.04;
    const float SMOKE_RATE = 0.15;
    const float EXTRA_FLAME_RATE = 0.3;
    const float FRESH_SPRAY = 0.24;
    const float SPRAY_RATE = 0.42;
    float ofSmoke = FRESH_SMOKE + (SMOKE_RATE + EXTRA_FLAME_RATE * flame) * age;
    const float FRESH_SHEET = 0.14;
    const float SHEET_RATE = 0.45;
    float ofWater = mix(FRESH_SPRAY + SPRAY_RATE * sqrt(age), FRESH_SHEET + SHEET_RATE * age, sheet);
    return mix(ofSmoke, ofWater, isSpray);
}

void main() {
    float viewDistance = length(fromCamera);
    vec3 ray = fromCamera / viewDistance;
    vec3 offset = cornerOffset(ray);
    vec3 radiance = applyHaze(particleRadiance(ray, offset.y), ray, viewDistance, cameraPosition.y);
    particleColor = vec4(sceneOutput(radiance), particleOpacity(viewDistance));
    spritePosition = corner;
    spray = 1.0 - smoke - flame;
    erosion = erosionWithAge(spray);

    const vec2 SEED_HASH = vec2(37.0, 91.0);
    const vec2 SMOKE_NOISE_SCALE = vec2(0.07);
    const vec2 SPRAY_NOISE_SCALE = vec2(0.1, 0.06);
    vec2 noiseScale = mix(SMOKE_NOISE_SCALE, SPRAY_NOISE_SCALE, spray);
    noiseUv = SEED_HASH * seed + corner * noiseScale;
    noiseUvPerPixel = noiseScale.x * viewDistance * pixelAngle / radius;

    // The sprite is moved towards the camera, so that the water that it rose from does not cut it.
    const float DEPTH_BIAS_RADII = 0.6;
    gl_Position = viewProjection * vec4(fromCamera + radius * (offset - DEPTH_BIAS_RADII * ray), 1.0);
}
