// One square of the land. See TerrainQuadtree.java.
#include "frame/camera.glsl"
#include "land/terrain-height.glsl"

layout(location = 0) in vec2 node; // in cells from the square's corner

uniform vec4 tile;      // its corner, the width of a cell, and the distance at which it must match its parent
uniform float overLand; // the eye's height

out vec2 restPosition;
out float height;

void main() {
    vec2 place = tile.xy + tile.z * node;
    float morph = smoothstep(0.78, 0.98, length(vec3(place - eye.xz, overLand)) / tile.w);
    restPosition = tile.xy + tile.z * (node - morph * mod(node, 2.0));
    height = groundHeight(restPosition);
#ifdef MIRRORED
    gl_Position = project(vec3(restPosition.x, -height, restPosition.y));
#else
    gl_Position = project(vec3(restPosition.x, height, restPosition.y));
#endif
}
