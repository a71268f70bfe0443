// The water's shading model: one function of explicit inputs, with one function for each term.
//
// This folder and gl/math.glsl are portable to game engines. They use no uniform, sampler, built-in variable,
// derivative, integer, overload or macro, and no name that Godot or HLSL reserves. PortableShadingTest enforces it.
//
// Y is up, lengths are in metres, directions are unit vectors, and light is linear. Some inputs come from textures.
// The host looks them up first, at coordinates that these functions give:
//   material.tint, material.opacity  the ramps, at rampPosition() * subsurfaceDepthScale()
//   surface.foamWeight               foamWeight() of the foam ramp and the foam maps
//   lighting.reflected               the environment, along reflectionDirection(), blurred by reflectionBlur()
//   lighting.bed                     the sea bed, at refractionOffset()
#include "water/shading/body.glsl"
#include "water/shading/depth.glsl"
#include "water/shading/foam.glsl"
#include "water/shading/inputs.glsl"
#include "water/shading/reflection.glsl"
#include "water/shading/specular.glsl"

// The result, and the terms that it is made of.
struct WaterShading {
    vec3 radiance; // all that leaves the surface towards the camera, before haze
    vec3 diffuseLight;
    vec3 scattering;
    vec3 refraction;
    vec3 reflection;
    vec3 specular;
    vec3 foam;
    float foamCover;
};

WaterShading shadeWater(WaterSurface surface, WaterMaterial material, WaterLight lighting) {
    WaterShading result;

    result.diffuseLight = diffuseLight(surface, material, lighting);
    result.scattering = bodyScattering(material, result.diffuseLight + transmittedLight(surface, lighting));
    result.refraction = bedTransmission(surface, material, lighting);
    vec3 fromBelow = mix(lighting.bed, result.scattering + result.refraction, surface.wetness);

    float reflectance = environmentReflectance(surface, material);
    result.reflection = reflectance * lighting.reflected;
    result.specular = sunSpecular(surface, material, lighting);
    vec3 water = (1.0 - reflectance) * fromBelow + result.reflection + result.specular;

    result.foam = material.foamColor * foamRadiance(surface, lighting);
    result.foamCover = foamCover(surface.foamWeight, surface.logFootprint) * foamOpacity(surface)
        * (material.foam * surface.wetness);

    result.radiance = mix(water, result.foam, result.foamCover);
    return result;
}
