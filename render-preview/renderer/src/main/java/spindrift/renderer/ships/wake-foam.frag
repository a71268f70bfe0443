// Adds one round patch of foam to the wake map.
#include "gl/common.glsl"
#include "ships/wake-map.glsl"

in vec2 mapPosition;
flat in vec2 stampCentre;
flat in vec2 stampHalfSize;
flat in float stampStrength;

out vec4 wakeTexel;

void main() {
    vec2 offset = (wakeMapToWorld(mapPosition) - stampCentre) / stampHalfSize;
    float density = stampStrength * square(clamp01(1.0 - dot(offset, offset)));
    wakeTexel = vec4(density, 0.0, 0.0, 0.0);
}
