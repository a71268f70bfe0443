// A sprite of spindrift, where spindrift-positions.frag has put it. Set by SpindriftPass.java.
#include "effects/spindrift.glsl"
#include "effects/spray-light.glsl"
#include "effects/sprite.glsl"
#include "frame/wind.glsl"
#include "lighting/haze.glsl"
#include "post/output.glsl"

uniform sampler2D spritePositions; // xyz: position, w: opacity

out vec2 spritePosition;
flat out vec3 pattern;
flat out vec4 spriteColor;

vec4 fetchSprite() {
    const int CORNERS = 4;
    int index = gl_VertexID / CORNERS;
    int columns = textureSize(spritePositions, 0).x;
    return texelFetch(spritePositions, ivec2(index % columns, index / columns), 0);
}

// Returns a sprite's own place in the noise, and its age.
vec3 spindriftPattern(vec4 random) {
    const float SEED_HASH = 9.0;
    return vec3(SEED_HASH * random.zx, spindriftAge(random));
}

// Returns a corner's offset from the centre, in radii. The sheet leaves its crest down the wind and a little upwards,
// and turns about that axis to face the camera. It is moved towards the camera so that its own wave does not cut it.
vec3 cornerOffset(vec2 corner, vec3 ray) {
    const float HALF_LENGTH = 2.3;
    const float HALF_RISE = 0.5;
    const float DEPTH_BIAS = 0.8;
    const vec2 HALF_WIDTHS = vec2(1.9, 0.6); // when it lies level, and when it stands on edge
    vec3 along = vec3(HALF_LENGTH * downwind.x, HALF_RISE, HALF_LENGTH * downwind.y);
    vec3 across = normalize(cross(along, ray));
    return corner.x * across * mix(HALF_WIDTHS.x, HALF_WIDTHS.y, abs(across.y)) + corner.y * along - DEPTH_BIAS * ray;
}

void main() {
    vec4 sprite = fetchSprite();
    vec3 centre = sprite.xyz;
    float opacity = sprite.w;
    float viewDistance = distance(centre, cameraPosition);
    vec3 ray = (centre - cameraPosition) / viewDistance;

    vec3 radiance = applyHaze(litRadiance(sprayReflectance(centre, ray)), ray, viewDistance, cameraPosition.y);
    spriteColor = vec4(sceneOutput(radiance), opacity);
    spritePosition = corner;
    pattern = spindriftPattern(random);
    vec3 offset = spindriftRadius(random) * cornerOffset(corner, ray);
    gl_Position = opacity < MIN_OPACITY ? CULLED : worldToClip(centre + offset);
}
