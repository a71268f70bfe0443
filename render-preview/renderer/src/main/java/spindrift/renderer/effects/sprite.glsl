// A vertex of one of the sprites of RandomSprites.java.
#include "effects/wrapping-volume.glsl"
#include "frame/camera.glsl"

layout(location = 0) in vec4 random; // 0 to 1, the same for all four corners
layout(location = 1) in vec2 corner; // ±1

// A position beyond the far plane, for a sprite that is not to be drawn.
const vec4 CULLED = vec4(0.0, 0.0, 2.0, 1.0);
