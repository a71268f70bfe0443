// The whole sky in one direction, from the source that PROCEDURAL_SKY or PANORAMA_SKY selects.
// NO_LOW_CLOUDS leaves out the storm clouds, the scud and the squalls.
#include "lighting/haze.glsl"
#include "sky/atmosphere.glsl"
#include "sky/clouds.glsl"
#include "sky/panorama.glsl"
#include "sky/squalls.glsl"
#include "sky/storm-clouds.glsl"

// The artist's linear factors. Set by SkyPass.java.
uniform vec3 skyTint;
uniform vec3 hazeTint;

// Returns how much of the horizon the squalls hide on a bearing, 0 to 1.
float horizonRain(vec2 bearing) {
#ifdef PANORAMA_SKY
    return 0.0;
#else
    return squallCover(bearing);
#endif
}

// Returns the colour that haze has on a bearing.
vec3 horizonRadiance(vec2 bearing) {
#ifdef PANORAMA_SKY
    const float BLUR_ANGLE = 0.09;
    const float MAX_OVER_SKY_LIGHT = 6.0; // a low sun in the image must not become a column of haze
    vec3 horizon = skyTint * panoramaRadiance(vec3(bearing.x, 0.0, bearing.y), BLUR_ANGLE);
    return hazeTint * min(horizon, MAX_OVER_SKY_LIGHT * skyLight);
#else
    return mix(hazeTint * skyTint * atmosphereRadiance(bearing, 0.0), squallRadiance(), horizonRain(bearing));
#endif
}

// Returns how much of the horizon's colour the haze carries up to an elevation, 0 to 1.
float skyHaze(float elevationSine) {
    const float DENSITY = 0.3;
    const float MIN_SINE = 0.01;
    return 1.0 - exp(-DENSITY * HAZE_SCALE_HEIGHT / visibility / (elevationSine + MIN_SINE));
}

// Returns the premultiplied radiance and the opacity of all that is under the cumulus.
vec4 lowCloudsAt(vec3 ray, float blurAngle, float haze) {
    const vec2 HORIZON_SINES = vec2(0.0, 0.07);
    const float HAZE_SHARE = 0.6;
    const vec2 SCUD_FADE_IN = vec2(0.0, 0.1);
    float clarity = smoothRamp(HORIZON_SINES, ray.y) * (1.0 - HAZE_SHARE * haze * haze * haze);
    vec4 far = inFrontOf(squallsAt(ray), clarity * stormCloudsAt(ray, blurAngle));
    return inFrontOf(clarity * smoothRamp(SCUD_FADE_IN, scud) * scudClouds(ray, blurAngle), far);
}

// Returns the radiance, blurred over an angle in radians. Alpha is the fraction of the sun's disc that would show.
vec4 skyAt(vec3 direction, float blurAngle) {
    vec3 ray = vec3(direction.x, max(direction.y, 0.0), direction.z);
    float haze = skyHaze(ray.y);
#ifdef PANORAMA_SKY
    return vec4(mix(skyTint * panoramaRadiance(ray, blurAngle), hazeColor(ray), haze * haze), 0.0);
#else
    const float MAX_PULL_TO_HORIZON = 0.85;
    vec3 tint = skyTint * (1.0 + haze * (hazeTint - 1.0));
    vec3 atmosphere = tint * atmosphereRadiance(ray.xz, ray.y * (1.0 - MAX_PULL_TO_HORIZON * haze));
    vec4 clouds = cloudsAt(ray, blurAngle) * (1.0 - haze * haze);
#ifndef NO_LOW_CLOUDS
    if (stormClouds + scud + squalls > 0.0) {
        clouds = inFrontOf(lowCloudsAt(ray, blurAngle, haze), clouds * (1.0 - stormClouds));
    }
#endif
    return vec4(atmosphere * (1.0 - clouds.a) + clouds.rgb, 1.0 - clouds.a);
#endif
}
