// Makes the water's material from the artist's settings and ramps.
#include "water/ramps.glsl"
#include "water/shading/inputs.glsl"

WaterMaterial materialAt(Look look, float rampPosition, vec2 rest) {
    const vec3 UNTINTED = vec3(0.16);
    vec4 ramp = tintAndOpacityRamp(rampPosition, rest);
    vec3 tint = mix(UNTINTED, ramp.rgb, look.tintOn);
    float opacity = mix(1.0, ramp.a, look.refractionOn);
    return WaterMaterial(tint, opacity, look.diffuse, look.reflection, look.specular, look.foamOn, look.foamColor);
}
