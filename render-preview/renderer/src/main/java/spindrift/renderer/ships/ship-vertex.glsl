// A vertex of a ship, with the wind in its cloth. See Mesh.java and VisibleShip.java.
#include "gl/common.glsl"
#include "ships/material-ids.glsl"

layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec3 detail; // u, v and the finish
layout(location = 3) in vec3 swing;
layout(location = 4) in vec3 normalSwing;

uniform mat4 placement;
uniform float meshLength;
uniform float trim;
uniform vec2 shipWind; // its velocity, where the ship is

// A flag flies down the wind from its staff, and hangs in a calm.
vec3 flagOffset(float breeze) {
    vec3 fly = normalize(vec3(shipWind.x, 0.0, shipWind.y + 1e-4) * mat3(placement));
    float ripple = 0.16 * breeze * sin(9.0 * detail.x - 11.0 * time + meshPosition.y) * sqrt(detail.x);
    vec3 droop = vec3(0.0, square(saturate(1.2 - breeze)), 0.0);
    return length(swing) * normalize(fly * (0.15 + breeze) + vec3(-fly.z, 0.0, fly.x) * ripple - droop);
}

vec3 placedNormal() {
    vec3 normal = int(detail.z) == FLAG ? cross(flagOffset(1.0) + 1e-4, vec3(0.0, 1.0, 0.0)) : meshNormal + trim * normalSwing;
    return normalize(mat3(placement) * normal + 1e-9);
}

vec3 placedPosition() {
    float breeze = min(length(shipWind) / 9.0, 1.5);
    // Sails are held at their head and edges, and shiver between.
    float slack = int(detail.z) == SAIL ? sin(PI * detail.x) * (1.0 - detail.y) : 0.0;
    float shiver = breeze * 0.0025 * slack * sin(7.0 * detail.x + meshPosition.y - 3.0 * time);
    // They also fill further in a gust.
    float pressure = dot(placedNormal().xz, shipWind);
    shiver += 0.022 * slack * sin(PI * detail.y) * pressure / (abs(pressure) + 14.0);
    vec3 trimmed = trim * swing + meshLength * shiver * (meshNormal + trim * normalSwing);
    vec3 offset = int(detail.z) == FLAG ? flagOffset(breeze) : trimmed;
    return (placement * vec4(meshPosition + offset, 1.0)).xyz;
}
