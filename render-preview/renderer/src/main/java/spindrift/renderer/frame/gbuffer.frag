// Writes which point of the water or land a pixel shows. It is kept short, because it runs on every triangle's edge.

in vec2 restPosition;

out vec4 gBufferTexel; // xy: rest position, z: squared length of the pixel on the surface, w: view depth

void main() {
    vec2 stepRight = dFdx(restPosition);
    vec2 stepDown = dFdy(restPosition);
    float squaredLength = max(dot(stepRight, stepRight), dot(stepDown, stepDown));
    gBufferTexel = vec4(restPosition, squaredLength, 1.0 / gl_FragCoord.w);
}
