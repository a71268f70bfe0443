// A puff of spray, where spindrift-positions.frag has put it.
#include "post/tone-mapping.glsl"
#include "lighting/lighting.glsl"
#include "land/shore.glsl"
#include "effects/spindrift.glsl"
#include "effects/sprite.glsl"
#include "frame/wind.glsl"

uniform sampler2D puffs;

out vec2 place;
out vec2 grain;
flat out vec4 tone;

void main() {
    int index = gl_VertexID / 4;
    int columns = textureSize(puffs, 0).x;
    vec4 puff = texelFetch(puffs, ivec2(index % columns, index / columns), 0);
    float range = distance(puff.xyz, eye);
    vec3 ray = (puff.xyz - eye) / range;

    float sun = sunlit(shoreAt(puff.xz), puff.y);
    vec3 radiance = 1.5 * skyLight + sunLight * sun * (0.45 + 0.6 * square(saturate(dot(ray, sunDirection))));
    tone = vec4(toScreen(hazed(radiance, ray, range, eye.y)), puff.w);
    place = corner;
    grain = 9.0 * random.zx + corner * vec2(0.1, 0.16);

    // Drawn out along the wind, and brought forward so that its own wave does not cut it.
    vec3 right = normalize(rightRay);
    vec3 up = cross(right, ray);
    float sideways = dot(wind, right.xz) / (length(wind) + 1e-3);
    vec3 along = right * (1.3 + 1.2 * abs(sideways)) + 0.35 * sideways * up;
    gl_Position = puff.w < 0.02 ? HIDDEN : project(puff.xyz + sizeOf(random) * (corner.x * along + corner.y * up - 1.5 * ray));
}
