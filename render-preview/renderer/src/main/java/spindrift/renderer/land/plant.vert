// A plant in the wind. It bends about its twig's pivot, then its branch's, then its foot. See PlantMesh.java.
#include "land/ground-material.glsl"
#include "frame/camera.glsl"
#include "land/plant-materials.glsl"

layout(location = 0) in vec4 vertex;
layout(location = 1) in vec4 branch;
layout(location = 2) in vec4 twig;
layout(location = 3) in vec3 leaf;
layout(location = 4) in vec4 stand;   // the foot from the eye, and the height
layout(location = 5) in vec3 weather; // the wind, and a random number

uniform vec2 joints[3]; // range in radians and elasticity, from the trunk out
uniform float flutter;

out vec3 radiance;
out vec2 onCard;
flat out int stuff;
flat out vec2 grain;
flat out vec4 haze;

// The wind, in m/s, that bends a joint through half its range.
const float HALF_BEND = 16.0;

// `pace` is in rad/s, and a whole number of hundredths so that it fits the time's wrap.
vec3 bent(vec3 point, vec3 pivot, float part, vec2 joint, float pace) {
    float speed = length(weather.xy);
    float phase = 40.0 * weather.z + 23.0 * dot(pivot, vec3(1.0, 2.0, 3.0));
    float swing = 0.65 * sin(pace * time + phase) + 0.35 * sin(2.3 * pace * time + 1.7 * phase);
    float angle = part * joint.x * speed / (speed + HALF_BEND) * (1.0 + joint.y * swing) * 1.5 / (1.0 + 0.5 * joint.y);
    vec3 axis = vec3(weather.y, 0.0, -weather.x) / max(speed, 1e-4);
    vec3 arm = point - pivot;
    return pivot + arm * cos(angle) + cross(axis, arm) * sin(angle) + axis * dot(axis, arm) * (1.0 - cos(angle));
}

vec3 lit(vec3 local, vec3 position) {
    float sun = sunlit(shoreAt(position.xz), position.y);
    // A crown is lit as a ball, and is dark inside.
    vec3 outward = stuff == BLADE ? vec3(0.0, 1.0, 0.0) : local - vec3(0.0, 0.55, 0.0);
    float open = stuff == BLADE ? 0.55 + 0.6 * local.y : mix(0.3, 1.0, smoothstep(0.1, 0.45, length(outward)));
    vec3 normal = normalize(outward + vec3(0.0, 0.12, 0.0));
    vec3 light = 1.2 * skyLight * (0.65 + 0.35 * normal.y) + sunLight * sun * saturate(0.3 + 0.7 * dot(normal, sunDirection));
    vec3 foliage = mix(vec3(0.3, 0.48, 0.4), vec3(0.62, 0.72, 0.42), fract(7.0 * weather.z));
    vec3 green = grassColor * (stuff == BLADE ? vec3(1.1, 1.0, 0.8) : foliage);
    return (stuff == WOOD ? vec3(0.09, 0.065, 0.045) : green) * light * open;
}

void main() {
    stuff = int(vertex.w);
    float turn = 2.0 * PI * weather.z;
    mat3 facing = mat3(cos(turn), 0.0, sin(turn), 0.0, 1.0, 0.0, -sin(turn), 0.0, cos(turn));
    vec3 local = facing * vertex.xyz;
    float breeze = min(length(weather.xy) / 10.0, 2.0);
    vec3 shiver = flutter * leaf.z * 0.012 * breeze * sin(vec3(17.0, 21.0, 13.0) * time + 90.0 * local.zxy);
    vec3 point = bent(local + shiver, facing * twig.xyz, twig.w, joints[2], 6.1);
    point = bent(point, facing * branch.xyz, branch.w, joints[1], 3.2);
    point = bent(point, vec3(0.0), saturate(local.y), joints[0], 1.4);

    // Grass shrinks into the ground before it is out of reach.
    float height = stand.w * (stuff == BLADE ? saturate(3.0 - length(stand.xyz) / 20.0) : 1.0);
    vec3 fromEye = stand.xyz + height * point;
    float range = length(fromEye);
    radiance = lit(local, eye + fromEye);
    haze = vec4(hazeColor(fromEye / range), hazeAmount(range, eye.y));
    onCard = leaf.xy;
    grain = 13.0 * twig.xz + 7.0 * branch.yy;
    gl_Position = projection * vec4(fromEye, 1.0);
}
