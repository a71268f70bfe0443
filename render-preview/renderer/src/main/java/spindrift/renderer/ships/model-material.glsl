// The material of one part of an imported model. Set by MeshCache.java.
#include "gl/common.glsl"

uniform vec3 baseColor;
uniform sampler2D baseColorMap;
uniform bool modelIsCloth;

// Discards the pixel where the texture is transparent.
vec3 alphaTestedBaseColor(vec2 uv) {
#ifdef BUILT_IN_MESH
    return baseColor;
#else
    const float ALPHA_CUTOFF = 0.4;
    vec4 texel = texture(baseColorMap, uv);
    if (texel.a < ALPHA_CUTOFF) {
        discard;
    }
    return baseColor * srgbToLinear(texel.rgb);
#endif
}
