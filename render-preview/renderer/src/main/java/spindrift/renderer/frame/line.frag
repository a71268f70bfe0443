// A line with soft edges.

in float across; // -1 to 1
flat in vec4 lineColor;

out vec4 color;

const float EDGE_SHARPNESS = 1.6;

void main() {
    float coverage = min(EDGE_SHARPNESS * (1.0 - abs(across)), 1.0);
    color = vec4(lineColor.rgb, lineColor.a * coverage);
}
