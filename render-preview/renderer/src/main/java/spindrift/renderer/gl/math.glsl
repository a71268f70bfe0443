// Small functions of numbers. The portable water shading uses them, so the rules in shade-water.glsl hold here too.

float clamp01(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

// Eases from 0 at edges.x to 1 at edges.y. Unlike smoothstep, it is defined when edges.x is the greater.
float smoothRamp(vec2 edges, float x) {
    float t = clamp01((x - edges.x) / (edges.y - edges.x));
    return t * (t * (3.0 - 2.0 * t));
}

// Decodes sRGB with a cubic fit that is within 0.002 of Srgb.java.
vec3 srgbToLinear(vec3 color) {
    return color * (color * (color * 0.305306 + 0.682171) + 0.012523);
}
