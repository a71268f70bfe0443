// Broad noise that keeps the sea and the land from looking the same everywhere. See PatchNoise.java.
#include "gl/common.glsl"

uniform sampler2D patchMap;

const float PATCH_TEXELS = 512.0;

vec4 patchesAt(vec2 place, float level) {
    return textureLod(patchMap, place / 3100.0, mipLevel(level + log2(PATCH_TEXELS / 3100.0)));
}
