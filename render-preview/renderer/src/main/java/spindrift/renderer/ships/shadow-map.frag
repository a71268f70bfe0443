#include "ships/model-material.glsl"

in vec2 uv;

void main() {
    paintAt(uv);
}
