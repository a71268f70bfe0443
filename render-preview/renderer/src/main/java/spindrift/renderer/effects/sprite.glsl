// Sprites that fill the space before the eye. Each repeats through the world, so it holds still as the camera moves.
#include "effects/wrapping-volume.glsl"
#include "frame/camera.glsl"

layout(location = 0) in vec4 random;
layout(location = 1) in vec2 corner; // at ±1

// What a vertex of a sprite that cannot be seen is given, to spare its pixels.
const vec4 HIDDEN = vec4(0.0, 0.0, 2.0, 1.0);
