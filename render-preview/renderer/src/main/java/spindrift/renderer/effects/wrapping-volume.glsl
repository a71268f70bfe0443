// A box of air that follows the camera, and in which things that have no state wrap around.
#include "gl/common.glsl"

// The repeat of a place that lies in a box around a centre, as its offset from there: ±0.5 at the box's sides.
vec3 placeInBox(vec3 place, vec3 centre, float size) {
    return fract((place - centre) / size) - 0.5;
}

// Sprites fade before they leave the box on one side and come back on the other.
float insideBox(vec3 offset) {
    return saturate(8.0 * (0.5 - max(max(abs(offset.x), abs(offset.y)), abs(offset.z))));
}
