// A sprite of the spray that the surf throws up: from the lip of a breaker, or where a wave hits a cliff. Each has a
// place in the world, and is thrown whenever a crest passes there.
#include "effects/spray-light.glsl"
#include "effects/sprite.glsl"
#include "frame/wind.glsl"
#include "land/terrain-height.glsl"
#include "lighting/haze.glsl"
#include "post/output.glsl"
#include "surf/breakers.glsl"

out vec2 spritePosition;
flat out vec3 pattern;
flat out vec4 spriteColor;

struct SurfSpray {
    vec3 centre;
    float radius;
    float opacity;
    float age; // 0 to 1
};

const float SPRAY_GRAVITY = 7.0; // less than the real one, because the air holds spray up

// Throws a sprite to a height, some seconds ago.
SurfSpray throwSpray(vec3 start, vec2 velocity, float height, float seconds) {
    const float LIFE = 2.3; // in the time that it takes to rise
    const float WIND_FRACTION = 0.1;
    const float FADE_IN_RATE = 12.0;
    float riseSeconds = sqrt(2.0 * height / SPRAY_GRAVITY) + 1e-3;
    float age = min(seconds / min(LIFE * riseSeconds, 0.8 * surf.period), 1.0);
    float rise = height * (1.0 - square(1.0 - min(seconds / riseSeconds, 1.7)));
    vec2 travel = (velocity + WIND_FRACTION * age * windVelocity) * seconds;
    return SurfSpray(start + vec3(travel.x, rise, travel.y), 0.0, min(FADE_IN_RATE * age, 1.0) * square(1.0 - age), age);
}

// Returns the unit vector that points away from the nearest shore.
vec2 seaward(vec2 position) {
    const vec2 STEP = vec2(6.0, 0.0);
    float here = shoreTexel(position).g;
    return normalize(vec2(shoreTexel(position + STEP).g - here, shoreTexel(position + STEP.yx).g - here) + 1e-6);
}

// Sprites gather on the waterline from the sea and the land around it. `variety` is two random numbers.
SurfSpray cliffSpray(vec2 position, vec2 variety) {
    const float GATHER_METRES = 90.0;
    const float BEHIND_WATERLINE_METRES = 14.0;
    const vec2 CLIFF_HEIGHTS = vec2(2.5, 6.0);
    const float BURST_HEIGHT = 5.5; // over the run-up
    const vec2 VISIBLE_RUN_UPS = vec2(0.4, 1.6);
    const float REBOUND_SPEED = 1.5;
    float offshore = shoreTexel(position).g;
    vec2 away = seaward(position);
    vec2 foot = position - (offshore - 1.0) * away;
    Shore shore = shoreAt(foot);
    Breaker wave = breakerAt(foot, shore);
    float isCliff = smoothRamp(CLIFF_HEIGHTS, terrainHeight(foot - BEHIND_WATERLINE_METRES * away));
    float onWaterline = step(abs(offshore), GATHER_METRES) * step(abs(shore.offshore), 0.5 * BEHIND_WATERLINE_METRES);

    float height = BURST_HEIGHT * wave.swashHeight * mix(0.15, 1.0, variety.x * variety.x);
    vec2 velocity = REBOUND_SPEED * (variety.y - 0.3) * away;
    SurfSpray spray = throwSpray(vec3(foot.x, 0.0, foot.y), velocity, height, wave.phase * surf.period);

    // A sprite reaches down to the water, so that one by itself is a plume and not a ball. Taller ones are thinner.
    const float RADIUS_PER_RISE = 0.45;
    float puffRadius = wave.swashHeight * (0.7 + 0.9 * spray.age);
    spray.radius = max(puffRadius, RADIUS_PER_RISE * spray.centre.y);
    spray.centre.y *= 0.55;
    spray.opacity *= 1.7 * puffRadius / (spray.radius + 1e-3) * isCliff * onWaterline * smoothRamp(VISIBLE_RUN_UPS, wave.swashHeight);
    return spray;
}

SurfSpray lipSpray(vec2 rest, vec2 variety) {
    const vec2 THROWING_STAGES = vec2(0.95, 1.1);
    const vec2 SPENT_STAGES = vec2(2.8, 1.4);
    const vec2 VISIBLE_HEIGHTS = vec2(0.4, 1.5);
    const float FORWARD_FRACTION = 0.75; // of the wave's speed
    Breaker wave = breakerAt(rest, shoreAt(rest));
    vec3 crest = breakerSection(wave, 0.0);
    vec2 start = rest + crest.x * wave.heading;
    vec2 velocity = FORWARD_FRACTION * wave.wavelength / surf.period * wave.heading;
    float height = wave.height * (0.15 + 0.7 * wave.lip * variety.x * variety.x);
    SurfSpray spray = throwSpray(vec3(start.x, 0.7 * crest.y, start.y), velocity, height, wave.phase * surf.period);
    spray.radius = wave.height * (0.4 + 0.3 * variety.y + 0.5 * spray.age);
    spray.opacity *= 2.5 * smoothRamp(THROWING_STAGES, wave.stage) * smoothRamp(SPENT_STAGES, wave.stage)
        * smoothRamp(VISIBLE_HEIGHTS, wave.height);
    return spray;
}

SurfSpray placeSurfSpray(vec4 random, View view) {
    const float MIN_BOX_METRES = 220.0;
    const float OCTAVES = 3.0;
    const float BOX_AHEAD = 0.42; // from the camera to the box's centre, in box widths
    const float CLIFF_SHARE = 0.5;
    const vec2 NEAR_FADE_RADII = vec2(1.5, 4.0);
    float boxSize = MIN_BOX_METRES * exp2(floor(OCTAVES * random.w));
    vec3 boxCentre = vec3(view.position.xz + BOX_AHEAD * boxSize * view.forward.xz, 0.0).xzy;
    vec3 inBox = wrapIntoBox(boxSize * vec3(random.x, 0.5, random.y), boxCentre, boxSize);
    vec2 position = boxCentre.xz + boxSize * inBox.xz;
    vec2 variety = fract(vec2(61.0, 97.0) * random.zw);

    SurfSpray spray;
    if (random.z < CLIFF_SHARE) {
        spray = cliffSpray(position, variety);
    } else {
        spray = lipSpray(position, variety);
    }
    float nearFade = smoothRamp(NEAR_FADE_RADII, distance(spray.centre, view.position) / (spray.radius + 1e-3));
    spray.opacity *= surf.foam * boxEdgeFade(inBox) * nearFade;
    return spray;
}

// Returns a corner's offset from the centre, in radii. The sprite stands upright, and leans back under a high camera.
vec3 surfSprayCorner(vec2 corner, vec3 ray) {
    const float HALF_HEIGHT = 1.3;
    const float DEPTH_BIAS = 0.8;
    vec3 across = normalize(vec3(-ray.z, 0.0, ray.x) + 1e-6);
    return corner.x * across + corner.y * HALF_HEIGHT * cross(across, ray) - DEPTH_BIAS * ray;
}

// Returns a sprite's own place in the noise, and its age.
vec3 surfSprayPattern(vec4 random, SurfSpray spray) {
    const float SEED_HASH = 9.0;
    return vec3(SEED_HASH * random.xy, spray.age);
}

void main() {
    SurfSpray spray = placeSurfSpray(random, cameraView());
    float viewDistance = distance(spray.centre, cameraPosition);
    vec3 ray = (spray.centre - cameraPosition) / viewDistance;
    vec3 radiance = applyHaze(litRadiance(sprayReflectance(spray.centre, ray)), ray, viewDistance, cameraPosition.y);
    spriteColor = vec4(sceneOutput(radiance), spray.opacity);
    spritePosition = corner;
    pattern = surfSprayPattern(random, spray);
    gl_Position = spray.opacity < MIN_OPACITY ? CULLED : worldToClip(spray.centre + spray.radius * surfSprayCorner(corner, ray));
}
