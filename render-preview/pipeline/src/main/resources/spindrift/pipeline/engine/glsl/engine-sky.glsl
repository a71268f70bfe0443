// The editor's sky for an engine, whose haze has the same colour on every bearing.
#include "sky/sky.frag"

uniform vec3 meanHazeColor;

vec3 hazeColor(vec3 ray) {
    return meanHazeColor;
}
