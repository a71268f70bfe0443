// Adds a ship's shadow, at the level of its own waterline, to the wake map. Set by WakeMap.java.
#include "ships/shadow.glsl"
#include "ships/wake-map.glsl"

uniform vec2 midships;

in vec2 mapPosition;

out vec4 wakeTexel;

void main() {
    vec2 offset = wakeMapToWorld(mapPosition) - midships;
    float shadow = 1.0 - shipSunVisibility(vec3(offset.x, 0.0, offset.y));
    wakeTexel = vec4(0.0, shadow, 0.0, 0.0);
}
