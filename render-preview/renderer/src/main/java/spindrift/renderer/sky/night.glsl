// The moon and the stars. Set by NightSky.java.
#include "gl/random.glsl"
#include "sky/clouds.glsl"

uniform float night; // 0 by day, 1 once the twilight has gone
uniform vec3 moonDirection;
uniform float moonPhaseAngle; // radians: 0 is new, and pi is full
uniform float starBrightness;

// Takes the angle across a pixel, in radians.
vec3 moonRadiance(vec3 ray, float pixelSize) {
    const float RADIUS = 0.017; // radians: four times the real one, as films show it
    const vec3 MOON_COLOR = vec3(1.0, 0.97, 0.86);
    const float EARTHSHINE = 0.008;
    const vec2 TERMINATOR = vec2(-0.03, 0.25);
    const float MARIA_SCALE = 0.09;
    const float MARIA_MIP = 2.0;
    const float MARIA_DARKNESS = 0.65;
    vec3 right = normalize(cross(moonDirection, UP) + vec3(1e-6, 0.0, 0.0));
    vec3 offset = (ray - moonDirection) / RADIUS;
    vec2 onDisc = vec2(dot(offset, right), dot(offset, cross(right, moonDirection)));
    float facing = sqrt(max(1.0 - dot(onDisc, onDisc), 0.0));
    float lit = smoothRamp(TERMINATOR, onDisc.x * sin(moonPhaseAngle) - facing * cos(moonPhaseAngle));
    float albedo = 1.0 - MARIA_DARKNESS * textureLod(cloudNoise, MARIA_SCALE * onDisc, MARIA_MIP).r;
    float disc = clamp01((1.0 - length(offset)) * RADIUS / pixelSize + 0.5);

    const vec3 GLARE = vec3(0.2, 0.25, 0.33);
    const float GLARE_RADII = 2.2;
    float litFraction = 0.5 - 0.5 * cos(moonPhaseAngle);
    vec3 glare = GLARE * square(litFraction / (1.0 + length(offset) / GLARE_RADII));
    return MOON_COLOR * disc * albedo * (lit + EARTHSHINE) + glare;
}

// Each cell of a grid around the camera has one star, and nearly all of them are faint.
vec3 starRadiance(vec3 ray, float pixelSize) {
    const float CELLS_PER_RADIAN = 55.0;
    const float MARGIN = 0.25;
    const float MIN_RADIUS = 0.0006;
    const float RADIUS_PIXELS = 0.6;
    const float BRIGHTEST = 1.1;
    const float RARITY = 20.0;
    const vec3 WARM = vec3(1.0, 0.85, 0.7);
    const vec3 COOL = vec3(0.7, 0.85, 1.0);
    const vec2 HORIZON_SINES = vec2(0.01, 0.2);
    const float MOON_CLEARANCE = 0.03;
    vec3 cell = floor(ray * CELLS_PER_RADIAN);
    vec3 random = randomInCell(cell);
    vec3 star = normalize(cell + mix(vec3(MARGIN), vec3(1.0 - MARGIN), randomInCell(cell + 100.0 * random)));
    float radius = max(RADIUS_PIXELS * pixelSize, MIN_RADIUS);
    float spot = exp(-square(length(ray - star) / radius)) * MIN_RADIUS / radius;
    float visible = smoothRamp(HORIZON_SINES, ray.y) * step(MOON_CLEARANCE, length(star - moonDirection));
    return mix(WARM, COOL, random.y) * BRIGHTEST * starBrightness * pow(random.x, RARITY) * spot * visible;
}
