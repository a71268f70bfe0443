// A sprite of spindrift, where spindrift-positions.frag has put it. Set by SpindriftPass.java.
#include "effects/spindrift.glsl"
#include "effects/sprite.glsl"
#include "frame/look.glsl"
#include "frame/wind.glsl"
#include "land/shore.glsl"
#include "lighting/haze.glsl"
#include "post/output.glsl"

uniform sampler2D spritePositions; // xyz: position, w: opacity

const float MIN_OPACITY = 0.02;

out vec2 spritePosition;
out vec2 noiseUv;
flat out vec4 spriteColor;

vec4 fetchSprite() {
    const int CORNERS = 4;
    int index = gl_VertexID / CORNERS;
    int columns = textureSize(spritePositions, 0).x;
    return texelFetch(spritePositions, ivec2(index % columns, index / columns), 0);
}

Reflectance spindriftReflectance(vec3 position, vec3 ray) {
    const float SKY_GAIN = 1.5;
    const float SUN_GAIN = 0.45;
    const float FORWARD_SCATTERING = 0.6;
    float sunVisibility = terrainSunVisibility(shoreAt(position.xz), position.y);
    float backlight = square(clamp01(dot(ray, sunDirection)));
    vec3 albedo = lookAt(position.xz).foamColor;
    return Reflectance(SKY_GAIN * albedo, albedo * sunVisibility * (SUN_GAIN + FORWARD_SCATTERING * backlight));
}

vec2 spindriftNoiseUv(vec4 random, vec2 corner) {
    const float SEED_HASH = 9.0;
    const vec2 NOISE_SCALE = vec2(0.1, 0.16);
    return SEED_HASH * random.zx + corner * NOISE_SCALE;
}

// Returns a corner's offset from the centre, in radii. The sprite is stretched along the wind, and moved towards
// the camera so that its own wave does not cut it.
vec3 cornerOffset(vec2 corner, vec3 ray, vec3 right) {
    const float MIN_STRETCH = 1.3;
    const float CROSSWIND_STRETCH = 1.2;
    const float CROSSWIND_TILT = 0.35;
    const float DEPTH_BIAS = 1.5;
    vec3 up = cross(right, ray);
    float crosswind = dot(windVelocity, right.xz) / (length(windVelocity) + 1e-3);
    vec3 along = right * (MIN_STRETCH + CROSSWIND_STRETCH * abs(crosswind)) + CROSSWIND_TILT * crosswind * up;
    return corner.x * along + corner.y * up - DEPTH_BIAS * ray;
}

void main() {
    vec4 sprite = fetchSprite();
    vec3 centre = sprite.xyz;
    float opacity = sprite.w;
    float viewDistance = distance(centre, cameraPosition);
    vec3 ray = (centre - cameraPosition) / viewDistance;

    vec3 radiance = applyHaze(litRadiance(spindriftReflectance(centre, ray)), ray, viewDistance, cameraPosition.y);
    spriteColor = vec4(sceneOutput(radiance), opacity);
    spritePosition = corner;
    noiseUv = spindriftNoiseUv(random, corner);
    vec3 offset = spindriftRadius(random) * cornerOffset(corner, ray, normalize(rightRay));
    gl_Position = opacity < MIN_OPACITY ? CULLED : worldToClip(centre + offset);
}
