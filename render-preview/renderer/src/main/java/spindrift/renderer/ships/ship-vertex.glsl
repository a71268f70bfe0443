// A vertex of a ship, with the wind in its cloth. See Mesh.java. Set by VisibleShip.java.
#include "frame/time.glsl"
#include "gl/common.glsl"
#include "ships/material-ids.glsl"

layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec3 uvAndMaterial;
layout(location = 3) in vec3 trimOffset; // added to the position at a trim of 1
layout(location = 4) in vec3 normalTrimOffset;
layout(location = 5) in vec3 furlOffset;          // added to the position when the sail is furled
layout(location = 6) in vec3 furlTrimOffset;      // and to its trim offset
layout(location = 7) in vec3 furlingAndOcclusion; // the force at which furling starts, and its rate per force
layout(location = 8) in vec3 meshColor;           // of an imported model

uniform mat4 modelMatrix; // to world axes, from an origin nearby
uniform float meshLength; // the ship's length, in the mesh's units
uniform float trim;       // 1 for a wind on the port beam, and -1 for one to starboard
uniform vec2 shipWind;    // the wind's velocity at the ship, m/s

// The Beaufort force that the sails are shortened for. See SailPlan.java.
uniform float reefingForce;

// Returns 0 for a sail that is set, and 1 for one that is furled.
float furled() {
    return clamp01((reefingForce - furlingAndOcclusion.x) * furlingAndOcclusion.y);
}

vec2 vertexUv() {
    return uvAndMaterial.xy;
}

int vertexMaterial() {
    return int(uvAndMaterial.z);
}

// A flag flies downwind from its staff, and hangs in a calm.
vec3 flagOffset(float breeze) {
    const float RIPPLE_AMPLITUDE = 0.16;
    const float RIPPLE_WAVE_NUMBER = 9.0;
    const float RIPPLE_FREQUENCY = 11.0; // rad/s
    const float BREEZE_TO_FLY_LEVEL = 1.2;
    const float MIN_FLY = 0.15;
    float u = vertexUv().x;
    vec3 fly = normalize(vec3(shipWind.x, 0.0, shipWind.y + 1e-4) * mat3(modelMatrix));
    float phase = RIPPLE_WAVE_NUMBER * u - RIPPLE_FREQUENCY * time + meshPosition.y;
    float ripple = RIPPLE_AMPLITUDE * breeze * sin(phase) * sqrt(u);
    vec3 droop = vec3(0.0, square(clamp01(BREEZE_TO_FLY_LEVEL - breeze)), 0.0);
    return length(trimOffset) * normalize(fly * (MIN_FLY + breeze) + vec3(-fly.z, 0.0, fly.x) * ripple - droop);
}

vec3 trimmedNormal() {
    return meshNormal + trim * normalTrimOffset;
}

vec3 animatedNormal() {
    vec3 normal = vertexMaterial() == FLAG ? cross(flagOffset(1.0) + 1e-4, UP) : trimmedNormal();
    return normalize(mat3(modelMatrix) * normal + 1e-9);
}

// Returns how far a sail moves along its normal, in ship lengths. It is held at its head and its edges.
float sailBillow(float breeze) {
    vec2 uv = vertexUv();
    float slack = vertexMaterial() == SAIL ? sin(PI * uv.x) * (1.0 - uv.y) * (1.0 - furled()) : 0.0;

    const float SHIVER_AMPLITUDE = 0.0025;
    const float SHIVER_WAVE_NUMBER = 7.0;
    const float SHIVER_FREQUENCY = 3.0; // rad/s
    float phase = SHIVER_WAVE_NUMBER * uv.x + meshPosition.y - SHIVER_FREQUENCY * time;
    float shiver = breeze * SHIVER_AMPLITUDE * slack * sin(phase);

    const float MAX_FILL = 0.022;
    const float HALF_FILL_SPEED = 14.0; // m/s
    float normalWind = dot(animatedNormal().xz, shipWind);
    float fill = MAX_FILL * slack * sin(PI * uv.y) * normalWind / (abs(normalWind) + HALF_FILL_SPEED);
    return shiver + fill;
}

vec3 animatedPosition() {
    const float REFERENCE_SPEED = 9.0; // m/s
    const float MAX_BREEZE = 1.5;
    float breeze = min(length(shipWind) / REFERENCE_SPEED, MAX_BREEZE);
    vec3 furling = furled() * (furlOffset + trim * furlTrimOffset);
    vec3 trimmed = trim * trimOffset + furling + meshLength * sailBillow(breeze) * trimmedNormal();
    vec3 offset = vertexMaterial() == FLAG ? flagOffset(breeze) : trimmed;
    return (modelMatrix * vec4(meshPosition + offset, 1.0)).xyz;
}
