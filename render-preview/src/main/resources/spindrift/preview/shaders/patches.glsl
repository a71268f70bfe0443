// Broad noise that keeps the sea and the land from looking the same everywhere. See PatchMap.java.
#include "common.glsl"

uniform sampler2D patchMap;

vec4 patchesAt(vec2 place, float level) {
    return tiled(patchMap, place, 3100.0, level);
}
