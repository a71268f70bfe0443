// The camera. Set by Projection.java.

uniform vec3 cameraPosition;
uniform mat4 viewProjection; // takes a position relative to the camera
uniform float pixelAngle;    // radians
uniform vec2 screenSize;     // pixels
uniform float sampleCount;   // how many jittered frames are averaged
uniform vec3 centreRay;      // through the centre of the screen, to a depth of 1
uniform vec3 rightRay;       // from there to the right edge
uniform vec3 downRay;        // from there to the bottom edge

vec4 worldToClip(vec3 position) {
    return viewProjection * vec4(position - cameraPosition, 1.0);
}

// Returns the ray through a point of the screen, whose edges are at ±1. It reaches a depth of 1.
vec3 viewRay(vec2 screenPoint) {
    return centreRay + screenPoint.x * rightRay + screenPoint.y * downRay;
}
