// A puff of spray. It shows only while a crest breaks at its place, and rises and blows downwind from there.
#include "tone.glsl"
#include "displacement.glsl"
#include "light.glsl"
#include "sprite.glsl"
#include "surface.glsl"

uniform float strength;

out vec2 place;
out vec2 grain;
flat out vec4 tone;

// A whole number of lives fits into the time's wrap.
const float LIFE_SECONDS = 0.5 * PI;

void main() {
    float box = 200.0 * exp2(floor(2.6 * random.w));
    vec3 centre = vec3(eye.x, 0.0, eye.z) + 0.45 * box * vec3(middleRay.x, 0.0, middleRay.z);
    vec3 offset = placeInBox(box * vec3(random.x, 0.5, random.y), centre, box);
    vec2 rest = centre.xz + box * offset.xz;

    Shore shore = shoreAt(rest);
    Surface surface = surfaceAt(rest, 0.0, shore);
    float breaking = smoothstep(0.25, 0.9, surface.foam) * smoothstep(0.0, 0.25, surface.compression);
    float age = fract(time / LIFE_SECONDS + random.z);
    float size = (0.8 + 0.16 * waveHeight) * (0.5 + age) * sqrt(box / 200.0);
    vec3 blown = vec3(wind.x, 0.0, wind.y) / (length(wind) + 1e-3);
    vec3 puff = vec3(rest.x, 0.55 * size, rest.y) + displacement(rest, 2.0) + blown * 0.3 * length(wind) * age * LIFE_SECONDS;

    float range = distance(puff, eye);
    vec3 ray = (puff - eye) / range;
    float opacity = strength * breaking * min(gustAt(rest, 0.0), 1.4) * insideBox(offset) * 4.0 * age * square(1.0 - age) * saturate(range / size / 6.0 - 0.7);
    vec3 radiance = 1.5 * skyLight + sunLight * sunlit(shore, puff.y) * (0.45 + 0.6 * square(saturate(dot(ray, sunDirection))));
    tone = vec4(toScreen(hazed(radiance, ray, range, eye.y)), opacity);
    place = corner;
    grain = 9.0 * random.zx + corner * vec2(0.1, 0.16);

    // Drawn out along the wind, and brought forward so that its own wave does not cut it.
    vec3 right = normalize(rightRay);
    vec3 up = cross(right, ray);
    float sideways = dot(blown, right);
    vec3 along = right * (1.3 + 1.2 * abs(sideways)) + 0.35 * sideways * up;
    gl_Position = opacity < 0.02 ? HIDDEN : project(puff + size * (corner.x * along + corner.y * up - 1.5 * ray));
}
