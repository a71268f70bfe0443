// Notes which water or land a pixel shows. It is kept this short because it runs on the edge of every triangle.

in vec2 restPosition;
out vec4 hit; // the rest position, the squared length of the pixel on the sea, and the depth along the gaze

void main() {
    vec2 across = dFdx(restPosition);
    vec2 down = dFdy(restPosition);
    hit = vec4(restPosition, max(dot(across, across), dot(down, down)), 1.0 / gl_FragCoord.w);
}
