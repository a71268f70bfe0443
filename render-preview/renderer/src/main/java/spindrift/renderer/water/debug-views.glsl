// Shows one layer of the water, or one debug view, instead of the picture. DisplayMode.java defines the macros.
#include "post/output.glsl"
#include "water/gather-inputs.glsl"
#include "water/shading/shade-water.glsl"

// Shows a cascade's crests in one hue, with a line around each tile, for as far as its waves can be seen.
vec3 cascadeView(int i, Pixel pixel, vec3 hue) {
    const float BACKGROUND = 0.12;
    const float BORDER_BRIGHTNESS = 0.6;
    const float BORDER_PIXELS = 1.5;
    float tilesPerMetre = cascades[i].tilesPerMetre;
    float crest = max(decodeSigned(cascadeTexel(i, pixel.rest, pixel.logFootprint).xyz).z, 0.0);
    vec2 fromEdge = (0.5 - abs(fract(pixel.rest * tilesPerMetre) - 0.5)) / tilesPerMetre;
    float border = step(min(fromEdge.x, fromEdge.y), BORDER_PIXELS * exp2(pixel.logFootprint));
    float resolved = 1.0 - unresolvedFraction(i, pixel.logFootprint);
    return hue * cascades[i].present * resolved * (BACKGROUND + crest + BORDER_BRIGHTNESS * border);
}

vec3 cascadesView(Pixel pixel) {
    const vec3 RED = vec3(1.0, 0.0, 0.0);
    const vec3 GREEN = vec3(0.0, 1.0, 0.0);
    const vec3 BLUE = vec3(0.0, 0.2, 1.0);
    const vec3 YELLOW = vec3(0.7, 0.7, 0.0);
    const vec3 MAGENTA = vec3(0.6, 0.0, 0.6);
    return cascadeView(0, pixel, RED) + cascadeView(1, pixel, GREEN) + cascadeView(2, pixel, BLUE)
        + cascadeView(3, pixel, YELLOW) + cascadeView(4, pixel, MAGENTA);
}

// LOD 0 is green and turns yellow as it blends; LOD 1 is blue.
vec3 lodColor(float lodBlend) {
#ifdef CLEAR_WATER
    const vec3 GREEN = vec3(0.1, 1.0, 0.2);
    const vec3 GREEN_TO_YELLOW = vec3(0.9, 0.0, 0.0);
    return GREEN + GREEN_TO_YELLOW * lodBlend;
#else
    const vec3 BLUE = vec3(0.15, 0.3, 1.0);
    return BLUE;
#endif
}

// Shows the surf's crests as white lines. The water is darker where land shelters it, yellow where waves are about to
// break, and red where they have.
vec3 wavefrontsView(Pixel pixel) {
    const vec3 BLUE = vec3(0.1, 0.35, 0.7);
    const vec3 YELLOW = vec3(0.9, 0.8, 0.1);
    const vec3 RED = vec3(0.85, 0.15, 0.1);
    const float LINE_PIXELS = 1.2;
    const float LINE_IN_DEEP_WATER = 0.25;
    Shore shore = shoreAt(pixel.rest);
#ifdef OPEN_SEA
    return BLUE;
#else
    Breaker wave = breakerAt(pixel.rest, shore);
    vec3 color = mix(BLUE * shore.exposure, YELLOW, shore.surfWeight * smoothstep(0.6, 0.95, wave.stage));
    color = mix(color, RED, shore.surfWeight * step(1.0, wave.stage));
    float fromCrest = wave.wavelength * min(wave.phase, 1.0 - wave.phase);
    float line = smoothstep(0.0, 1.0, LINE_PIXELS - fromCrest / exp2(pixel.logFootprint));
    return mix(color, vec3(1.0), line * breakerResolved(wave, 2.0 * exp2(pixel.logFootprint)) * mix(LINE_IN_DEEP_WATER, 1.0, shore.surfWeight));
#endif
}

// Shows the slopes as a normal map, with the finest waves counted twice.
vec3 normalView(Waves waves) {
    const float FLATNESS = 0.5;
    return 0.5 + 0.5 * normalize(vec3(-(waves.slope + waves.detailSlope), FLATNESS));
}

// Returns the light that subsurface scattering adds, by shading the water again without it.
vec3 subsurfaceGlow(Pixel pixel, WaterInputs inputs, WaterShading shading) {
    WaterSurface surface = inputs.surface;
    surface.rampPosition = inputs.shallows.rampPosition;
    surface.translucency = 0.0;
    WaterMaterial material = materialAt(inputs.look, surface.rampPosition, pixel.rest);
    WaterShading without = shadeWater(surface, material, gatherLight(pixel, inputs));
    return shading.scattering + shading.refraction - without.scattering - without.refraction;
}

// Takes the finished picture's colour, and returns what is to be displayed.
vec3 applyDisplayMode(vec3 picture, Pixel pixel, WaterInputs inputs, WaterShading shading) {
#if defined(SHOW_DIFFUSE)
    const float GREY_ALBEDO = 0.25;
    return sceneOutput(GREY_ALBEDO * shading.diffuseLight);
#elif defined(SHOW_SPECULAR)
    return sceneOutput(shading.specular);
#elif defined(SHOW_NORMAL)
    return normalView(inputs.waves);
#elif defined(SHOW_REFLECTION)
    return sceneOutput(shading.reflection);
#elif defined(SHOW_TINT)
    return materialAt(inputs.look, inputs.shallows.rampPosition, pixel.rest).tint;
#elif defined(SHOW_REFRACTION)
    return sceneOutput(shading.refraction);
#elif defined(SHOW_SSS)
    return sceneOutput(subsurfaceGlow(pixel, inputs, shading));
#elif defined(SHOW_FOAM)
    return sceneOutput(shading.foamCover * shading.foam);
#elif defined(SHOW_CASCADES)
    return cascadesView(pixel);
#elif defined(SHOW_FOAM_DENSITY)
    return vec3(inputs.foamDensity);
#elif defined(SHOW_DEPTH)
    return vec3(inputs.surface.rampPosition);
#elif defined(SHOW_WAVEFRONTS)
    return wavefrontsView(pixel);
#elif defined(SHOW_SKY_OCCLUSION)
    return vec3(skyVisibilityAt(pixel.position));
#elif defined(SHOW_LOD)
    return lodColor(inputs.shallows.lodBlend) * (0.5 + 0.5 * picture.g);
#else
    return picture;
#endif
}
