// One puff to a pixel. It shows only while a crest breaks at its place, and rises and blows downwind from there.
#include "effects/wrapping-volume.glsl"
#include "water/displacement.glsl"
#include "frame/camera.glsl"
#include "effects/spindrift.glsl"
#include "water/surface.glsl"

uniform sampler2D randoms;
uniform float strength;

out vec4 found; // its place, and its opacity

void main() {
    vec4 random = texelFetch(randoms, ivec2(gl_FragCoord.xy), 0);
    float box = boxOf(random);
    vec3 centre = vec3(eye.x, 0.0, eye.z) + 0.45 * box * vec3(middleRay.x, 0.0, middleRay.z);
    vec3 offset = placeInBox(box * vec3(random.x, 0.5, random.y), centre, box);
    vec2 rest = centre.xz + box * offset.xz;

    Surface surface = surfaceAt(rest, 0.0, shoreAt(rest));
    float breaking = smoothstep(0.25, 0.9, surface.foam) * smoothstep(0.0, 0.25, surface.compression);

    float age = ageOf(random);
    float size = sizeOf(random);
    vec3 blown = 0.3 * vec3(wind.x, 0.0, wind.y) * age * LIFE_SECONDS;
    vec3 puff = vec3(rest.x, 0.55 * size, rest.y) + displacement(rest, 2.0) + blown;
    float clearOfEye = saturate(distance(puff, eye) / size / 6.0 - 0.7);
    float alive = 4.0 * age * square(1.0 - age);
    found = vec4(puff, strength * breaking * min(gustAt(rest, 0.0), 1.4) * insideBox(offset) * alive * clearOfEye);
}
