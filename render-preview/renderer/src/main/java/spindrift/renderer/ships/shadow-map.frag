// Writes only depth, and none where a model's texture is transparent.
#include "ships/model-material.glsl"

in vec2 uv;

void main() {
    alphaTestedBaseColor(uv);
}
