// The guns' aiming band: faint along the flight, and strong where the shot will fall. Set by GunAimPass.java.
#include "frame/gbuffer.glsl"

// Lengths are in metres.
struct Aim {
    vec2 origin; // midships
    vec2 direction;
    float start; // from the origin to the ship's side
    float range; // from the origin to where the shot falls
    float halfWidth;
};

uniform Aim aim;

out vec4 color;

const vec3 RED = vec3(1.0, 0.12, 0.08);
const float RANGE_SPREAD = 0.07; // as a fraction of the range
const float WIDENING = 0.05;     // metres for each metre of flight
const float OUTLINE_METRES = 0.25;
const float OUTLINE_PIXELS = 1.5;
const float OUTLINE_REACH = 1.5; // in outline widths
const float OUTLINE_OPACITY = 0.8;
const float MUZZLE_OPACITY = 0.14;
const float FLIGHT_OPACITY_RANGE = 0.22;
const float IMPACT_OPACITY = 0.62;

void main() {
    Pixel pixel = readGBuffer();
    float pixelSize = exp2(pixel.logFootprint);
    vec2 offset = pixel.position.xz - aim.origin;
    float along = dot(offset, aim.direction);
    float across = dot(offset, vec2(-aim.direction.y, aim.direction.x));

    float spread = RANGE_SPREAD * aim.range;
    float fromSides = aim.halfWidth + WIDENING * along - abs(across);
    float fromEnds = min(aim.range + spread - along, along - aim.start);
    float inside = min(fromSides, fromEnds);

    float outline = clamp01(OUTLINE_REACH - inside / (OUTLINE_METRES + OUTLINE_PIXELS * pixelSize));
    float impact = clamp01((along - aim.range + spread) / pixelSize);
    float fill = mix(MUZZLE_OPACITY + FLIGHT_OPACITY_RANGE * along / aim.range, IMPACT_OPACITY, impact);
    color = vec4(RED, clamp01(inside / pixelSize) * max(OUTLINE_OPACITY * outline, fill));
}
