// Sprites that fill the space before the eye. Each repeats through the world, so it holds still as the camera moves.
#include "common.glsl"
#include "lens.glsl"

layout(location = 0) in vec4 random;
layout(location = 1) in vec2 corner; // at ±1

// What a vertex of a sprite that cannot be seen is given, to spare its pixels.
const vec4 HIDDEN = vec4(0.0, 0.0, 2.0, 1.0);

// The repeat of a place that lies in a box around a centre, as its offset from there: ±0.5 at the box's sides.
vec3 placeInBox(vec3 place, vec3 centre, float size) {
    return fract((place - centre) / size) - 0.5;
}

// Sprites fade before they leave the box on one side and come back on the other.
float insideBox(vec3 offset) {
    return saturate(8.0 * (0.5 - max(max(abs(offset.x), abs(offset.y)), abs(offset.z))));
}
