// The artist's settings for the water. Set by WaterShadingPass.java.
#include "water/ramps.glsl"
#include "water/shading/inputs.glsl"

// A layer that is switched off has a strength of 0.
uniform float diffuseStrength;
uniform float reflectionStrength;
uniform float specularStrength;
uniform float subsurfaceStrength;

// These layers have no strength, and are 1 or 0.
uniform float tintOn;
uniform float refractionOn;
uniform float foamOn;

WaterMaterial materialAt(float position) {
    const vec3 UNTINTED = vec3(0.16);
    vec4 ramp = tintAndOpacityRamp(position);
    vec3 tint = mix(UNTINTED, ramp.rgb, tintOn);
    float opacity = mix(1.0, ramp.a, refractionOn);
    return WaterMaterial(tint, opacity, diffuseStrength, reflectionStrength, specularStrength, foamOn);
}
