// A raindrop, drawn as the streak that it leaves during an exposure. See RainPass.java.
#include "effects/sprite.glsl"
#include "frame/time.glsl"
#include "frame/wind.glsl"
#include "lighting/lighting.glsl"
#include "post/output.glsl"

out vec2 spritePosition;
flat out vec4 dropColor;

const float EXPOSURE_SECONDS = 1.0 / 60.0;
const float MIN_BOX_METRES = 7.0;
const float BOX_OCTAVES = 3.0;
const float BOX_AHEAD = 0.55;     // from the camera to the box's centre, in box widths
const float MIN_FALL_SPEED = 9.0; // m/s
const float SPEED_RANGE = 2.0;    // m/s, along each axis
const float WIND_FRACTION = 0.7; // of the wind's speed, which the drops take on
const float DROP_RADIUS = 0.002;  // metres
const float MIN_RADIUS_PIXELS = 0.8;
const float MAX_OPACITY = 0.13;
const float NEAR_FADE_METRES = 1.0;
const float SKY_GAIN = 2.2;
const float SUN_GAIN = 0.2;

// Returns the position of a corner of the streak, and its opacity.
vec4 raindropCorner(vec4 random, vec2 corner, View view) {
    vec3 fall = vec3(SPEED_RANGE * (random.zx - 0.5), -MIN_FALL_SPEED - SPEED_RANGE * random.y).xzy;
    vec3 velocity = fall + WIND_FRACTION * vec3(windVelocity.x, 0.0, windVelocity.y);

    float boxSize = MIN_BOX_METRES * exp2(BOX_OCTAVES * random.w);
    vec3 boxCentre = view.position + BOX_AHEAD * boxSize * view.forward;
    vec3 unwrapped = boxSize * random.xyz + fall * time + WIND_FRACTION * vec3(windTravel.x, 0.0, windTravel.y);
    vec3 inBox = wrapIntoBox(unwrapped, boxCentre, boxSize);
    vec3 drop = boxCentre + boxSize * inBox;

    // A drop that is narrower than a pixel is drawn wider and fainter.
    float viewDistance = distance(drop, view.position);
    float radius = max(DROP_RADIUS, MIN_RADIUS_PIXELS * view.pixelAngle * viewDistance);
    float nearFade = clamp01(viewDistance - NEAR_FADE_METRES);
    float opacity = MAX_OPACITY * boxEdgeFade(inBox) * nearFade * sqrt(DROP_RADIUS / radius);
    vec3 across = normalize(cross(velocity, drop - view.position));
    return vec4(drop + corner.x * radius * across + corner.y * EXPOSURE_SECONDS * velocity, opacity);
}

Reflectance raindropReflectance() {
    return Reflectance(vec3(SKY_GAIN), vec3(SUN_GAIN));
}

void main() {
    vec4 drop = raindropCorner(random, corner, cameraView());
    vec3 radiance = litRadiance(raindropReflectance());
    dropColor = vec4(sceneOutput(radiance), lineOpacity(radiance, drop.w));
    spritePosition = corner;
    gl_Position = worldToClip(drop.xyz);
}
