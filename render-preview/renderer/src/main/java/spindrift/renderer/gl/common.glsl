// What most shaders need. These constants are kept out of math.glsl because game engines define their own.
#include "gl/math.glsl"

const float PI = 3.14159265;
const vec3 UP = vec3(0.0, 1.0, 0.0);
