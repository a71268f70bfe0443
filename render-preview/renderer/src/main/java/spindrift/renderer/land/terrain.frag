#include "post/output.glsl"
#include "land/ground-material.glsl"
#include "frame/gbuffer.glsl"

out vec4 color;

void main() {
    Hit hit = pixelHit();
    color = vec4(develop(landRadiance(hit.position, eye, hit.level)), 1.0);
}
