// What the water does to light that travels through it. This folder is portable, by the rules in shade-water.glsl.
#include "gl/math.glsl"

const float WATER_IOR = 1.333;

// Daylight fades more slowly than an image does, because what is scattered still goes down.
const float DAYLIGHT_EXTINCTION_RATIO = 0.45;

struct WaterMedium {
    vec3 extinction;  // for each metre
    vec3 upperAlbedo; // linear: the colour of the water towards the surface
    vec3 lowerAlbedo; // and towards the depths
    vec3 toSun;       // refracted
    vec3 sun;         // just under the surface, as the colour of level white paper
    vec3 sky;
};

// Returns the extinction for each metre. At `visibility` metres, 5 % is left of the tint's strongest channel, and less
// of the others. `tint` is sRGB.
vec3 waterExtinction(vec3 tint, float visibility) {
    const float OPTICAL_DEPTH = 3.0;
    const float HUE_GAIN = 2.0;
    const float MIN_HUE = 0.03;
    const float MIN_BRIGHTNESS = 0.01; // a black tint has no hue
    vec3 color = max(tint, vec3(MIN_BRIGHTNESS));
    vec3 hue = srgbToLinear(color / max(max(color.r, color.g), color.b));
    return (vec3(OPTICAL_DEPTH) - HUE_GAIN * log(max(hue, vec3(MIN_HUE)))) / visibility;
}

// Makes the medium from two colours of the tint ramp, in sRGB, and the light above the water.
WaterMedium waterMedium(vec3 upperTint, vec3 lowerTint, float visibility, vec3 toSun, vec3 sun, vec3 sky) {
    vec2 sideways = toSun.xz / WATER_IOR;
    vec3 refracted = vec3(sideways.x, sqrt(1.0 - dot(sideways, sideways)), sideways.y);
    vec3 extinction = waterExtinction(mix(upperTint, lowerTint, 0.5), visibility);
    return WaterMedium(extinction, srgbToLinear(upperTint), srgbToLinear(lowerTint), refracted, sun * max(toSun.y, 0.0), sky);
}

// The Beer-Lambert law.
vec3 waterTransmittance(WaterMedium medium, float metres) {
    return exp(-medium.extinction * metres);
}

// Returns the fraction of the daylight that reaches a depth.
vec3 daylightAtDepth(WaterMedium medium, float depth) {
    return waterTransmittance(medium, DAYLIGHT_EXTINCTION_RATIO * max(depth, 0.0));
}

// Returns the factor by which an eye or a camera makes up for the light that is lost at a depth.
float depthAdaptation(WaterMedium medium, float depth) {
    const float MAX_GAIN = 3.0;
    vec3 daylight = daylightAtDepth(medium, depth);
    return 1.0 / max(max(daylight.r, daylight.g), max(daylight.b, 1.0 / MAX_GAIN));
}

// Returns how strongly sunlight is scattered into a view direction, which is 1 at right angles to the sun.
// Henyey and Greenstein 1941, "Diffuse radiation in the galaxy".
float sunScattering(WaterMedium medium, vec3 ray) {
    const float ASYMMETRY = 0.3;
    float spread = 1.0 - 2.0 * ASYMMETRY * dot(ray, medium.toSun) / (1.0 + ASYMMETRY * ASYMMETRY);
    return inversesqrt(spread) / spread;
}

// Returns the fraction of the light that the water scatters into a view direction.
vec3 scatteringAlbedo(WaterMedium medium, vec3 ray) {
    const float GAIN = 1.4;
    const float PALE_TINT_LOSS = 2.2; // the pale tint of shallows owes much to the sand, which is seen separately here
    float upwards = clamp01(0.5 + 0.5 * ray.y);
    vec3 albedo = mix(medium.lowerAlbedo, medium.upperAlbedo, upwards * upwards);
    return GAIN * albedo / (1.0 + PALE_TINT_LOSS * max(max(albedo.r, albedo.g), albedo.b));
}

// Returns the light that the water scatters into a ray of some length, which starts at a depth. It is the integral, in
// closed form, of daylight that fades with depth and then along the ray.
vec3 inScattering(WaterMedium medium, vec3 ray, float depth, float metres) {
    float rate = 1.0 - DAYLIGHT_EXTINCTION_RATIO * ray.y;
    vec3 daylight = (medium.sky + medium.sun * sunScattering(medium, ray)) * daylightAtDepth(medium, depth);
    return scatteringAlbedo(medium, ray) * daylight * (vec3(1.0) - waterTransmittance(medium, rate * metres)) / rate;
}

// Returns what is seen of a radiance through some metres of water, from a depth.
vec3 throughWater(WaterMedium medium, vec3 radiance, vec3 ray, float depth, float metres) {
    return radiance * waterTransmittance(medium, metres) + inScattering(medium, ray, depth, metres);
}
