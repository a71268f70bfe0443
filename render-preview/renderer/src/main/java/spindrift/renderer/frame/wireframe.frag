// One flat colour, for the grid's debug view and for drawing to depth alone.

out vec4 color;

const vec4 WIREFRAME_COLOR = vec4(1.0, 0.85, 0.3, 0.45);

void main() {
    color = WIREFRAME_COLOR;
}
