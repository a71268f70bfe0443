// A ship as the sun sees it. Set by ShipShadowMap.java.
#include "ships/ship-vertex.glsl"

uniform mat4 shadowMatrix;

out vec2 uv;

void main() {
    uv = vertexUv();
    gl_Position = shadowMatrix * vec4(animatedPosition(), 1.0);
}
