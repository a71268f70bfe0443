#include "paint.glsl"

in vec2 uv;

void main() {
    paintAt(uv);
}
