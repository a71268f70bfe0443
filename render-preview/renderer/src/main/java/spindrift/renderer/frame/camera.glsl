// The camera. Set by Projection.java.

uniform vec3 eye;
uniform mat4 projection;    // from a position relative to the eye
uniform float pixelAngle;   // radians
uniform vec2 screenSize;    // pixels
uniform float samples;      // how many shots are averaged
uniform vec3 middleRay;
uniform vec3 rightRay;
uniform vec3 downRay;

vec4 project(vec3 position) {
    return projection * vec4(position - eye, 1.0);
}

// The direction through a point of the screen, whose edges are at ±1.
vec3 rayThrough(vec2 point) {
    return normalize(middleRay + point.x * rightRay + point.y * downRay);
}
