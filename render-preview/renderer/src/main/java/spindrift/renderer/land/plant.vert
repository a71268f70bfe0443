// A plant in the wind. It bends about its twig's pivot, then its branch's, then its foot.
// See PlantMesh.java, whose plants are 1 tall. Set by PlantPass.java.
#include "frame/camera.glsl"
#include "frame/time.glsl"
#include "land/ground-material.glsl"
#include "land/plant-constants.glsl"
#include "lighting/sun-visibility.glsl"

layout(location = 0) in vec4 vertex;        // xyz: position, w: material
layout(location = 1) in vec4 branch;        // xyz: pivot, w: this vertex's weight in the bend
layout(location = 2) in vec4 twig;          // likewise
layout(location = 3) in vec3 leaf;          // xy: position on the card, z: flutter weight
layout(location = 4) in vec3 footFromCamera; // this and the rest are per instance
layout(location = 5) in float plantHeight;
layout(location = 6) in vec2 plantWind; // m/s
layout(location = 7) in float seed;     // 0 to 1

struct Joint {
    float range; // radians
    float elasticity;
};

uniform Joint joints[3]; // trunk, branch, twig
uniform float flutter;

out vec3 radiance;
out vec2 cardPosition;
flat out int material;
flat out vec2 noiseOffset;
flat out vec4 haze;

// Returns -1 to 1: two sines, with a phase that differs for every pivot of every plant.
float sway(vec3 pivot, float angularFrequency) {
    const float FUNDAMENTAL = 0.65;
    const float OVERTONE = 0.35;
    const float OVERTONE_RATIO = 2.3;
    const float OVERTONE_PHASE_RATIO = 1.7;
    const float PHASE_PER_SEED = 40.0;
    const float PHASE_PER_PIVOT = 23.0;
    const vec3 PIVOT_HASH = vec3(1.0, 2.0, 3.0);
    float phase = PHASE_PER_SEED * seed + PHASE_PER_PIVOT * dot(pivot, PIVOT_HASH);
    float fundamental = sin(angularFrequency * time + phase);
    float overtone = sin(OVERTONE_RATIO * angularFrequency * time + OVERTONE_PHASE_RATIO * phase);
    return FUNDAMENTAL * fundamental + OVERTONE * overtone;
}

// Rotates a point downwind about a pivot, by Rodrigues' formula.
vec3 bend(vec3 position, vec3 pivot, float weight, Joint joint, float angularFrequency) {
    const float HALF_BEND_SPEED = 16.0; // the wind that bends a joint through half its range, m/s
    const float GAIN = 1.5;
    float speed = length(plantWind);
    float lean = weight * joint.range * speed / (speed + HALF_BEND_SPEED);
    float swing = 1.0 + joint.elasticity * sway(pivot, angularFrequency);
    float angle = lean * swing * GAIN / (1.0 + 0.5 * joint.elasticity);
    vec3 axis = vec3(plantWind.y, 0.0, -plantWind.x) / max(speed, 1e-4);
    vec3 arm = position - pivot;
    return pivot + arm * cos(angle) + cross(axis, arm) * sin(angle) + axis * dot(axis, arm) * (1.0 - cos(angle));
}

vec3 flutterOffset(vec3 local) {
    const float AMPLITUDE = 0.012;
    const float REFERENCE_SPEED = 10.0; // m/s
    const float MAX_BREEZE = 2.0;
    const vec3 ANGULAR_FREQUENCIES = vec3(17.0, 21.0, 13.0);
    const float WAVE_NUMBER = 90.0;
    float breeze = min(length(plantWind) / REFERENCE_SPEED, MAX_BREEZE);
    return flutter * leaf.z * AMPLITUDE * breeze * sin(ANGULAR_FREQUENCIES * time + WAVE_NUMBER * local.zxy);
}

vec3 plantAlbedo() {
    const vec3 BARK = vec3(0.09, 0.065, 0.045);
    const vec3 BLADE_TINT = vec3(1.1, 1.0, 0.8);
    const vec3 DARK_LEAF_TINT = vec3(0.3, 0.48, 0.4);
    const vec3 PALE_LEAF_TINT = vec3(0.62, 0.72, 0.42);
    const float SEED_HASH = 7.0;
    vec3 leafTint = mix(DARK_LEAF_TINT, PALE_LEAF_TINT, fract(SEED_HASH * seed));
    vec3 green = grassColor * (material == BLADE ? BLADE_TINT : leafTint);
    return material == WOOD ? BARK : green;
}

// A crown is lit as a ball that is dark inside, and grass as level ground that is dark at the roots.
vec3 plantRadiance(vec3 local, vec3 position) {
    const vec3 CROWN_CENTRE = vec3(0.0, 0.55, 0.0);
    const vec3 UPWARD_BIAS = vec3(0.0, 0.12, 0.0);
    vec3 outward = material == BLADE ? UP : local - CROWN_CENTRE;
    vec3 normal = normalize(outward + UPWARD_BIAS);

    const float LIGHT_AT_ROOT = 0.55;
    const float EXTRA_LIGHT_AT_TIP = 0.6;
    const float LIGHT_INSIDE_CROWN = 0.3;
    const vec2 CROWN_RADII = vec2(0.1, 0.45);
    float openness = material == BLADE
        ? LIGHT_AT_ROOT + EXTRA_LIGHT_AT_TIP * local.y
        : mix(LIGHT_INSIDE_CROWN, 1.0, smoothRamp(CROWN_RADII, length(outward)));

    const float SKY_GAIN = 1.2;
    const float SKY_WRAP = 0.65;
    const float SKY_LAMBERT = 0.35;
    const float SUN_WRAP = 0.3;
    const float SUN_LAMBERT = 0.7;
    float sunVisibility = landAndCloudSunVisibility(position, 0.0);
    vec3 sky = SKY_GAIN * skyLight * skyVisibilityAt(position) * (SKY_WRAP + SKY_LAMBERT * normal.y);
    vec3 sun = sunLight * sunVisibility * clamp01(SUN_WRAP + SUN_LAMBERT * dot(normal, sunDirection));
    return plantAlbedo() * (sky + sun) * openness;
}

// Grass shrinks into the ground before GRASS_DISTANCE, where it is no longer drawn.
float distanceScale() {
    const float FADE_METRES = 20.0;
    return material == BLADE ? clamp01(GRASS_DISTANCE / FADE_METRES - length(footFromCamera) / FADE_METRES) : 1.0;
}

void main() {
    material = int(vertex.w);
    float yaw = 2.0 * PI * seed;
    mat3 rotation = mat3(cos(yaw), 0.0, sin(yaw), 0.0, 1.0, 0.0, -sin(yaw), 0.0, cos(yaw));
    vec3 local = rotation * vertex.xyz;

    const float TWIG_FREQUENCY = 6.1; // rad/s
    const float BRANCH_FREQUENCY = 3.2;
    const float TRUNK_FREQUENCY = 1.4;
    vec3 bent = bend(local + flutterOffset(local), rotation * twig.xyz, twig.w, joints[2], TWIG_FREQUENCY);
    bent = bend(bent, rotation * branch.xyz, branch.w, joints[1], BRANCH_FREQUENCY);
    bent = bend(bent, vec3(0.0), clamp01(local.y), joints[0], TRUNK_FREQUENCY);

    const float TWIG_HASH = 13.0;
    const float BRANCH_HASH = 7.0;
    vec3 fromCamera = footFromCamera + plantHeight * distanceScale() * bent;
    float viewDistance = length(fromCamera);
#ifdef SHOW_SKY_OCCLUSION
    radiance = vec3(skyVisibilityAt(cameraPosition + fromCamera));
#else
    radiance = plantRadiance(local, cameraPosition + fromCamera);
#endif
    haze = vec4(hazeColor(fromCamera / viewDistance), hazeAmount(viewDistance, cameraPosition.y));
    cardPosition = leaf.xy;
    noiseOffset = TWIG_HASH * twig.xz + BRANCH_HASH * branch.yy;
    gl_Position = viewProjection * vec4(fromCamera, 1.0);
}
