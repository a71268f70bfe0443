// Adds one round patch of foam to the wake map.
#include "gl/common.glsl"
#include "ships/wake-map.glsl"

in vec2 mapPosition;
flat in vec2 stampCentre;
flat in vec2 stampHalfSize;
flat in float stampStrength;

out vec4 wakeTexel;

// `offset` is from the patch's centre, in radii.
float foamPatchProfile(vec2 offset) {
    return square(clamp01(1.0 - dot(offset, offset)));
}

void main() {
    vec2 offset = (wakeMapToWorld(mapPosition) - stampCentre) / stampHalfSize;
    float density = stampStrength * foamPatchProfile(offset);
    wakeTexel = vec4(density, 0.0, 0.0, 0.0);
}
