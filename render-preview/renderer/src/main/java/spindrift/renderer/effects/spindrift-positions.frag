// Positions one sprite of spindrift in each texel. A sprite shows only while a crest breaks at its rest position, and
// rises and blows downwind from there. Set by SpindriftPass.java.
#include "effects/spindrift.glsl"
#include "effects/wrapping-volume.glsl"
#include "frame/camera.glsl"
#include "water/displacement.glsl"
#include "water/waves.glsl"

uniform sampler2D spriteRandoms;
uniform float sprayStrength;

out vec4 positionAndOpacity;

const float BOX_AHEAD = 0.45; // from the camera to the box's centre, in box widths
const vec2 BREAKING_WHITECAPS = vec2(0.1, 0.55);
const float MIST_IN_HURRICANE = 0.13; // the opacity of spray that comes from no crest
const float WIND_FRACTION = 0.2; // of the wind's speed, which the spray takes on
const float LEAD_RADII = 1.2;     // puts the root of the sheet on its crest
const float LIFT_RADII = 0.5;
const float CELL_METRES = 2.0; // shorter waves do not move a sprite
const float NEAR_FADE_RADII = 5.0;
const float NEAR_FADE_START = 0.7; // in units of NEAR_FADE_RADII
const float MAX_GUST = 1.4;
const float FADE_IN_RATE = 7.5;

// Returns the sprite's centre and its opacity.
vec4 placeSpindrift(vec4 random, View view) {
    float boxSize = spindriftBoxSize(random);
    vec3 belowCamera = vec3(view.position.x, 0.0, view.position.z);
    vec3 boxCentre = belowCamera + BOX_AHEAD * boxSize * vec3(view.forward.x, 0.0, view.forward.z);
    vec3 inBox = wrapIntoBox(boxSize * vec3(random.x, 0.5, random.y), boxCentre, boxSize);
    vec2 rest = boxCentre.xz + boxSize * inBox.xz;

    float age = spindriftAge(random);
    float radius = spindriftRadius(random);
    vec3 drift = WIND_FRACTION * vec3(windVelocity.x, 0.0, windVelocity.y) * age * LIFE_SECONDS
        + LEAD_RADII * radius * vec3(downwind.x, 0.0, downwind.y);
    vec3 position = vec3(rest.x, LIFT_RADII * radius, rest.y) + displacementAt(rest, CELL_METRES) + drift;

    const float NO_DETAIL = 0.0;
    Waves waves = wavesAt(rest, 0.0, shoreAt(rest), NO_DETAIL, 0.0);
    float breaking = max(smoothRamp(BREAKING_WHITECAPS, waves.whitecap), MIST_IN_HURRICANE * square(square(min(sprayStrength, 1.0))));
    float gust = min(gustAt(rest, 0.0), MAX_GUST);
    float ageFade = FADE_IN_RATE * age * square(1.0 - age);
    float nearFade = clamp01(distance(position, view.position) / radius / NEAR_FADE_RADII - NEAR_FADE_START);
    return vec4(position, min(sprayStrength * breaking * gust * boxEdgeFade(inBox) * ageFade * nearFade, 1.0));
}

void main() {
    positionAndOpacity = placeSpindrift(texelFetch(spriteRandoms, ivec2(gl_FragCoord.xy), 0), cameraView());
}
