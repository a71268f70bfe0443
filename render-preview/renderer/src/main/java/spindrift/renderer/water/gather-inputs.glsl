// Gathers the inputs of shadeWater() from the renderer's textures and uniforms.
#include "frame/gbuffer.glsl"
#include "lighting/cloud-shadows.glsl"
#include "ships/wake-map.glsl"
#include "surf/breaker-surface.glsl"
#include "water/foam.glsl"
#include "water/glints.glsl"
#include "water/material.glsl"
#include "water/rain-ripples.glsl"
#include "water/reflection.glsl"
#include "water/shading/body.glsl"
#include "water/shallows.glsl"
#include "water/waves.glsl"

struct WaterInputs {
    WaterSurface surface;
    WaterMaterial material;
    float sunVisibility;
    Reflectance bed;
    // The debug views also show these steps on the way.
    Look look;
    Waves waves;
    Shallows shallows;
    float foamDensity;
};

// Returns the waves, with the slopes that breakers, wakes and rain add.
Waves disturbedWaves(Pixel pixel, Shore shore, BreakerSurface breaker, Wake wake, Look look) {
    Waves waves = wavesAt(pixel.rest, pixel.logFootprint, shore, look.detail, look.crispness);
    waves.slope += breaker.slope + wake.slope;
#ifdef RAIN
    waves.slope += look.detail * rainRingSlope(pixel.rest, pixel.logFootprint);
    waves.slopeVariance += rainSlopeVariance();
#endif
    return waves;
}

// A slope that faces away would be hidden by its own wave on a finer grid, so it is bent back towards the camera.
vec3 visibleNormal(Waves waves, vec3 toCamera) {
    const float MIN_VIEW_COSINE = 0.02;
    const float BEND_PER_VARIANCE = 1e3; // leaves glassy water alone
    vec3 normal = normalize(vec3(-waves.slope.x, 1.0, -waves.slope.y));
    float shortfall = max(MIN_VIEW_COSINE - dot(normal, toCamera), 0.0);
    return normalize(normal + shortfall * toCamera * min(waves.slopeVariance * BEND_PER_VARIANCE, 1.0));
}

WaterInputs gatherInputs(Pixel pixel) {
    const float LACE_RELIEF = 0.2;
    const float FOAM_SMOOTHING = 0.6;
    Look look = lookAt(pixel.rest);
    Shore shore = shoreAt(pixel.rest);
    Wake wake = wakeAt(pixel.position.xz);
    BreakerSurface breaker = breakerSurfaceAt(pixel.rest, pixel.logFootprint, shore);
    Waves waves = disturbedWaves(pixel, shore, breaker, wake, look);
    float throughClouds = cloudSunVisibility(pixel.rest, pixel.logFootprint);
    float sunVisibility = terrainSunVisibility(shore, 0.0) * (1.0 - wake.shadow) * throughClouds;

    WaterSurface surface;
    surface.normal = visibleNormal(waves, pixel.toCamera);
    surface.toCamera = pixel.toCamera;
    surface.logFootprint = pixel.logFootprint;
    surface.slopeVariance = waves.slopeVariance;
    surface.rippleVariance = rippleVariance;
    surface.gust = waves.gust;
    surface.waveScale = shore.waveScale;

    Shallows shallows = shallowsAt(pixel, shore, breaker, surface, sunVisibility, look);
    surface.wetness = shallows.wetness;

    vec2 foamPosition = warpedFoamPosition(pixel.rest, waves);
    float whitecaps = whitecapDensity(waves, shore, foamPosition, pixel.logFootprint);
    float foamDensity = clamp01(whitecaps + breaker.foam + shallows.foam + wake.foam);
    const float FILLED_BY_WHITE_WATER = 0.45;
    surface.foamWeight = foamWeightAt(foamRamp(foamDensity, pixel.rest), foamPosition, pixel.logFootprint)
        + FILLED_BY_WHITE_WATER * square(breaker.whiteWater);
#ifdef FAST_FRAME
    vec3 lumps = vec3(0.0);
    surface.glint = meanGlintFactor(waves.slopeVariance);
#else
    vec3 lumps = foamLumps(pixel.rest, pixel.logFootprint);
    surface.glint = glintFactor(pixel, waves.slope, waves.slopeVariance);
#endif
    surface.foamThickness = foamThickness(max(waves.whitecap, breaker.whiteWater), shallows.foam + wake.foam, lumps.z);
    vec2 foamSlope = FOAM_SMOOTHING * (waves.slope - waves.detailSlope) + lumps.xy * mix(LACE_RELIEF, 1.0, surface.foamThickness);
    surface.foamNormal = normalize(vec3(-foamSlope.x, 1.0, -foamSlope.y));

    const float RIDGE_OF_BREAKER = 3.0;
    float ridge = waves.ridge + RIDGE_OF_BREAKER * breaker.thinness;
    surface.translucency = look.subsurface * crestTranslucency(surface, pixel.position.y, waveHeight, ridge);
    float bubbles = min(look.subsurface, 1.0) * bubbleDensity(max(waves.foam, breaker.foam), wake.foam);
    surface.rampPosition = shallows.rampPosition * subsurfaceDepthScale(surface, sunDirection, bubbles);

    const float SHADE_ON_FACE = 0.5;
    const float CLOUDED_BY_FOAM = 1.2;
    WaterMaterial material = materialAt(look, surface.rampPosition, pixel.rest);
    material.tint *= 1.0 - SHADE_ON_FACE * breaker.face * (1.0 - breaker.thinness);
    material.opacity = mix(material.opacity, 1.0, clamp01(breaker.face + CLOUDED_BY_FOAM * breaker.foam * shallows.rampPosition));
    material.diffuse *= cloudSkyFactor(throughClouds);
    material.reflection *= cloudSkyFactor(throughClouds);
    return WaterInputs(surface, material, sunVisibility, shallows.bed, look, waves, shallows, foamDensity);
}

// A game engine uses its own lights instead.
WaterLight gatherLight(Pixel pixel, WaterInputs inputs) {
    vec3 reflected = reflectedRadiance(pixel, inputs.surface);
    float openSky = skyVisibilityAt(pixel.position);
    vec3 bed = litRadiance(Reflectance(openSky * inputs.bed.sky, inputs.bed.sun));
    return WaterLight(sunDirection, sunLight, inputs.sunVisibility, openSky * skyLight, reflected, bed);
}
