// The guns' band: faint along the flight, and strong where the shot will fall.
#include "frame/gbuffer.glsl"

uniform vec4 guns; // midships, and the direction in which they point
uniform vec3 band; // where it starts and where the shot falls, and half its width, in metres

out vec4 color;

void main() {
    Hit hit = pixelHit();
    vec2 offset = hit.position.xz - guns.xy;
    float outward = dot(offset, guns.zw);
    float pixel = exp2(hit.level);
    float fall = 0.07 * band.y;
    float fromSides = band.z + 0.05 * outward - abs(dot(offset, vec2(-guns.w, guns.z)));
    float fromEnds = min(band.y + fall - outward, outward - band.x);
    float inside = min(fromSides, fromEnds);
    float edge = saturate(1.5 - inside / (0.25 + 1.5 * pixel));
    float landing = saturate((outward - band.y + fall) / pixel);
    float opacity = saturate(inside / pixel) * max(0.8 * edge, mix(0.14 + 0.22 * outward / band.y, 0.62, landing));
    color = vec4(1.0, 0.12, 0.08, opacity);
}
