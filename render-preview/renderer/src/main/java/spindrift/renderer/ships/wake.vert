// A rectangle of the sea, on the wash map. The map's squeeze keeps it a rectangle.
#include "ships/wake-map.glsl"

layout(location = 0) in vec4 rectangle; // its middle, and half its sides
layout(location = 1) in vec4 values;
layout(location = 2) in vec2 corner;

out vec2 mapPoint;
flat out vec4 bounds;
flat out float strength;

void main() {
    // One that is smaller than a texel would flicker, so it is spread thinner.
    bounds = vec4(rectangle.xy, max(rectangle.zw, 1.3 * washTexel(rectangle.xy)));
    strength = values.x * rectangle.z * rectangle.w / (bounds.z * bounds.w);
    mapPoint = onWashMap(bounds.xy + corner * bounds.zw);
    gl_Position = vec4(mapPoint, 0.0, 1.0);
}
