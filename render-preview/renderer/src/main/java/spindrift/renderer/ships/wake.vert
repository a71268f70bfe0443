// Stamps a rectangle of the sea on the wake map, whose warp keeps it a rectangle. See WakeMap.java.
#include "ships/wake-map.glsl"

layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 halfSize;
layout(location = 2) in float strength;
layout(location = 3) in vec2 corner;

out vec2 mapPosition;
flat out vec2 stampCentre;
flat out vec2 stampHalfSize;
flat out float stampStrength;

// A smaller stamp would flicker, so it is drawn this large and fainter.
vec2 drawnHalfSize(vec2 position, vec2 wanted) {
    const float MIN_HALF_SIZE_TEXELS = 1.3;
    return max(wanted, MIN_HALF_SIZE_TEXELS * wakeTexelSize(position));
}

void main() {
    stampCentre = centre;
    stampHalfSize = drawnHalfSize(centre, halfSize);
    stampStrength = strength * halfSize.x * halfSize.y / (stampHalfSize.x * stampHalfSize.y);
    mapPosition = worldToWakeMap(centre + corner * stampHalfSize);
    gl_Position = vec4(mapPosition, 0.0, 1.0);
}
