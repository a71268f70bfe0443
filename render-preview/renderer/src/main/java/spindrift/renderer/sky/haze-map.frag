// The horizon's colour for each bearing, around a disc. Towards its middle, where rays are steep, bearings run together.
#include "sky/sky.glsl"

in vec2 screenPoint;

out vec4 color;

void main() {
    const int BEARINGS = 8;
    vec3 mean = vec3(0.0);
    for (int i = 0; i < BEARINGS; i++) {
        float bearing = 2.0 * PI * float(i) / float(BEARINGS);
        mean += horizon(vec2(sin(bearing), cos(bearing))) / float(BEARINGS);
    }
    float level = min(length(screenPoint) * 0.52 / SKY_MAP_RADIUS, 1.0);
    color = vec4(mix(mean, horizon(normalize(screenPoint)), level * level), 1.0);
}
