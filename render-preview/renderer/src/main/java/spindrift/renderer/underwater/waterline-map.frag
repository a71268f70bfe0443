// Writes the height of the water, which is drawn from above. Set by WaterlineMap.java.
#include "frame/camera.glsl"

uniform float heightRange; // from the camera to either clipping plane, m

out vec4 height;

void main() {
    height = vec4(cameraPosition.y + heightRange * (1.0 - 2.0 * gl_FragCoord.z));
}
