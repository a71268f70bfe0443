// Writes the horizon's colour for each bearing, around a disc. Towards the centre, where rays are steep, it is the mean.
// Alpha is how much of the horizon the squalls hide.
#include "sky/sky.glsl"

in vec2 screenPoint;

out vec4 color;

const int BEARINGS = 8;
const float RADIUS_SCALE = 0.52; // a little over 0.5, so that the mean has no share in a level ray's colour

vec4 hazeTexel(vec2 point) {
    vec3 mean = vec3(0.0);
    for (int i = 0; i < BEARINGS; i++) {
        float bearing = 2.0 * PI * float(i) / float(BEARINGS);
        mean += horizonRadiance(vec2(sin(bearing), cos(bearing))) / float(BEARINGS);
    }
    float radius = min(length(point) * RADIUS_SCALE / SKY_MAP_RADIUS, 1.0);
    float rain = radius * radius * horizonRain(normalize(point));
    return vec4(mix(mean, horizonRadiance(normalize(point)), radius * radius), rain);
}

void main() {
    color = hazeTexel(screenPoint);
}
