// A box of air that follows the camera. Sprites repeat through the world, so they hold still as the box moves.
#include "frame/camera.glsl"
#include "gl/common.glsl"

struct View {
    vec3 position;
    vec3 forward;
    float pixelAngle; // radians
};

View cameraView() {
    return View(cameraPosition, centreRay, pixelAngle);
}

// Returns the repeat of a position that lies in a box, as an offset from its centre: ±0.5 at its sides.
vec3 wrapIntoBox(vec3 position, vec3 centre, float size) {
    return fract((position - centre) / size) - 0.5;
}

// Fades a sprite out before it leaves the box on one side and comes back on the other.
float boxEdgeFade(vec3 inBox) {
    const float SHARPNESS = 8.0;
    float fromSides = 0.5 - max(max(abs(inBox.x), abs(inBox.y)), abs(inBox.z));
    return clamp01(SHARPNESS * fromSides);
}
