// Reads the shore from a package's textures. The engine's own shadows take the place of the land's shadow map.
#include "land/shore.glsl"

// The coastal foam at the forces on either side.
uniform sampler2D coastalFoamBefore;
uniform sampler2D coastalFoamAfter;
uniform float coastalFoamBlend;

vec4 shoreTexel(vec2 position) {
    const float NO_SHADOW = -1e5;
    vec2 uv = cornerAlignedUv(shoreMap, 0.5 + position / shoreMapSize);
    float foam = mix(textureLod(coastalFoamBefore, uv, 0.0).r, textureLod(coastalFoamAfter, uv, 0.0).r, coastalFoamBlend);
    return vec4(textureLod(shoreMap, uv, 0.0).rg, foam, NO_SHADOW);
}
