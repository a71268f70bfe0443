// Shades a ship or a piece of debris. Set by ShipPass.java and VisibleShip.java.
// WET adds the wet hull and deck. CLOSE_UP adds those, and weathering, occlusion and green water.
#include "frame/camera.glsl"
#include "frame/time.glsl"
#include "lighting/lighting.glsl"
#include "post/output.glsl"
#include "ships/built-in-materials.glsl"
#include "ships/green-water.glsl"
#include "ships/model-material.glsl"
#include "ships/shadow.glsl"
#include "ships/weathering.glsl"

uniform float waterline; // its height, relative to the camera
uniform float burning;   // 1 or 0

in vec3 fromCamera;
in vec3 worldNormal;
in vec3 localPosition;
in vec2 uv;
flat in int material;
in vec4 haze;
in float terrainSun;
#ifdef IMPORTED_MESH
in vec3 vertexColor;
#endif
#if defined(CLOSE_UP) || defined(WET)
in vec4 water; // see ship.vert
#endif
#ifdef CLOSE_UP
in float occlusion;
#endif

out vec4 color;

// Returns the fraction of the sunlight that gets here, past the land and the ship itself.
float sunVisibilityAt(vec3 normal) {
#ifdef LOW_DETAIL
    const float MEAN_VISIBILITY = 0.8;
    return MEAN_VISIBILITY * terrainSun;
#else
    // The look-up is moved off the surface, which would otherwise shade itself.
    const float NORMAL_BIAS_TEXELS = 1.3;
    const float DEPTH_BIAS_TEXELS = 0.8;
    vec3 sunSide = dot(normal, sunDirection) < 0.0 ? -normal : normal;
    vec3 bias = shadowTexelSize * (NORMAL_BIAS_TEXELS * sunSide + DEPTH_BIAS_TEXELS * sunDirection);
    return terrainSun * shipSunVisibility(fromCamera + bias);
#endif
}

// Returns the light that comes through cloth from behind.
vec3 clothTransmission(float sunCosine, float sunVisibility) {
    const float SKY_TRANSMITTANCE = 0.3;
    const float SUN_TRANSMITTANCE = 0.55;
    const vec3 WARM_TINT = vec3(1.0, 0.86, 0.62);
    const float FORWARD_SCATTERING = 0.6;
    float backlight = square(square(clamp01(dot(normalize(fromCamera), sunDirection))));
    vec3 sun = sunLight * WARM_TINT * sunVisibility * (clamp01(-sunCosine) + FORWARD_SCATTERING * backlight);
    return SKY_TRANSMITTANCE * skyLight + SUN_TRANSMITTANCE * sun * step(sunCosine, 0.0);
}

vec3 incidentLight(vec3 normal, float sunVisibility, float openness, bool isCloth) {
    const float AMBIENT_FROM_SEA = 0.3;
    const float BOUNCE = 0.07; // sunlit sails and deck light up the shadows between them
    const float CLOTH_REFLECTANCE = 0.8;
    float sunCosine = dot(normal, sunDirection);
    vec3 ambient = AMBIENT_GAIN * skyLight * mix(AMBIENT_FROM_SEA, 1.0, 0.5 + 0.5 * normal.y);
    vec3 bounce = BOUNCE * terrainSun * sunLight;
    vec3 direct = sunLight * sunVisibility * max(sunCosine, 0.0) * (isCloth ? CLOTH_REFLECTANCE : 1.0);
    vec3 transmitted = isCloth ? clothTransmission(sunCosine, sunVisibility) : vec3(0.0);
    const float SUN_OCCLUSION = 0.35; // stands in for the shadows that are too small for the shadow map
    return openness * (ambient + bounce) + mix(1.0, openness, SUN_OCCLUSION) * direct + transmitted;
}

// Returns the dull sheen of paint, tar and wet wood: the sky at grazing angles, and a Blinn-Phong highlight.
vec3 sheen(vec3 normal, float sunVisibility) {
    const float FACING_REFLECTANCE = 0.008;
    const float GRAZING_REFLECTANCE = 0.1;
    const float SHININESS = 30.0;
    const float HIGHLIGHT_STRENGTH = 0.07;
    vec3 toCamera = -normalize(fromCamera);
    float grazing = square(square(1.0 - clamp01(dot(normal, toCamera))));
    float highlight = pow(clamp01(dot(normal, normalize(toCamera + sunDirection))), SHININESS);
    vec3 sky = skyLight * (FACING_REFLECTANCE + GRAZING_REFLECTANCE * grazing);
    return sky + HIGHLIGHT_STRENGTH * sunLight * sunVisibility * highlight * step(0.0, dot(normal, sunDirection));
}

// Returns the fraction of the sky's light that gets past the nearby parts of the ship.
float opennessAt(bool outside) {
#ifdef CLOSE_UP
    const float MIN_OPENNESS = 0.16;
    return outside ? mix(MIN_OPENNESS, 1.0, square(1.0 - occlusion)) : 1.0;
#else
    const float MEAN_ON_DECK = 0.45;
    return material == DECK ? MEAN_ON_DECK : 1.0;
#endif
}

#if defined(CLOSE_UP) || defined(WET)
// Returns how wet the surface is, 0 to 1. The top of the wet band is ragged by `streaks`, a noise from 0 to 1.
float wetAt(float streaks) {
    const float RAGGEDNESS = 0.025; // ship lengths
    const vec2 BAND_EDGE = vec2(0.003, -0.003);
    const vec2 SPRAY_HEIGHTS = vec2(0.5, 0.15);
    float band = water.z * smoothRamp(BAND_EDGE, localPosition.y - water.x - RAGGEDNESS * (streaks - 0.3));
    float sprayed = water.w * smoothRamp(SPRAY_HEIGHTS, localPosition.y) * (0.6 + 0.4 * streaks);
    return max(band, sprayed);
}
#endif

// Returns what a film of water reflects: the sky, by Schlick's approximation, and the sun.
vec3 wetGloss(vec3 normal, float sunVisibility) {
    const float FACING_REFLECTANCE = 0.02;
    const float MAX_REFLECTANCE = 0.6;
    vec3 ray = normalize(fromCamera);
    float grazing = 1.0 - clamp01(-dot(normal, ray));
    float fresnel = mix(FACING_REFLECTANCE, MAX_REFLECTANCE, grazing * square(square(grazing)));
#ifdef CLOSE_UP
    const float BLUR_ANGLE = 0.1;
    const float SEA_BRIGHTNESS = 0.3;
    const float SHININESS = 160.0;
    const float HIGHLIGHT_STRENGTH = 0.9;
    vec3 mirrored = reflect(ray, normal);
    vec3 sky = sampleSkyMap(vec3(mirrored.x, abs(mirrored.y), mirrored.z), BLUR_ANGLE);
    float highlight = HIGHLIGHT_STRENGTH * pow(clamp01(dot(mirrored, sunDirection)), SHININESS);
    return fresnel * sky * (mirrored.y < 0.0 ? SEA_BRIGHTNESS : 1.0) + highlight * sunVisibility * sunLight;
#else
    return fresnel * skyLight;
#endif
}

// A fire lights what is near the middle of the deck.
vec3 firelight(bool outside) {
    const vec3 GLOW = vec3(0.3, 0.07, 0.01);
    const float MEAN_FLICKER = 0.8;
    const float FLICKER_AMPLITUDE = 0.2;
    const float FLICKER_FREQUENCY = 13.0; // rad/s
    const float FIRE_HEIGHT = 0.12;       // ship lengths
    const float VERTICAL_FALLOFF = 3.5;
    const float LENGTHWISE_FALLOFF = 1.5;
    const float ON_OUTER_HULL = 0.1;
    float flicker = MEAN_FLICKER + FLICKER_AMPLITUDE * sin(FLICKER_FREQUENCY * time);
    float vertical = VERTICAL_FALLOFF * abs(localPosition.y - FIRE_HEIGHT);
    float lengthwise = LENGTHWISE_FALLOFF * abs(localPosition.z);
    float nearness = square(clamp01(1.0 - vertical - lengthwise));
    return GLOW * flicker * nearness * (outside && material == PLANKING ? ON_OUTER_HULL : 1.0);
}

void main() {
    // The picture is drawn upside down, which reverses the winding. A reflection reverses it again.
#ifdef REFLECTION
    bool outside = gl_FrontFacing;
#else
    bool outside = !gl_FrontFacing;
#endif
    vec3 normal = normalize(outside ? worldNormal : -worldNormal);
    bool isCloth = material == SAIL || material == FLAG || modelIsCloth;

    const float CHARRING = 0.88;
    vec3 imported = alphaTestedBaseColor(uv);
#ifdef IMPORTED_MESH
    imported *= vertexColor;
#endif
    vec3 builtIn = builtInAlbedo(material, uv, localPosition, outside);
#ifdef CLOSE_UP
    const float GRAIN_TILT = 0.1;
    vec3 position = WEATHERED_SHIP_LENGTH * localPosition;
    Wear wear = wearAt(material, uv, position);
    builtIn = weathered(builtIn, material, uv, position, wear);
    float wet = wetAt(material == DECK ? wear.blotch : wear.streaks);
    vec3 wetNormal = normalize(normal + GRAIN_TILT * (vec3(wear.figure, wear.streaks, wear.grain) - 0.5));
#elif defined(WET)
    float wet = wetAt(0.5);
    vec3 wetNormal = normal;
#else
    float wet = 0.0;
#endif
    vec3 albedo = mix(material == IMPORTED ? imported : builtIn, TAR, CHARRING * burning);

    const float WET_DARKENING = 0.55;
    const float WET_CLOTH_DARKENING = 0.25;
    albedo *= 1.0 - wet * (isCloth ? WET_CLOTH_DARKENING : WET_DARKENING);
#ifdef CLOSE_UP
    albedo = underGreenWater(albedo, material, position, water.y);
#endif

    float openness = opennessAt(outside);
    float sunVisibility = sunVisibilityAt(normal);
    vec3 radiance = albedo * incidentLight(normal, sunVisibility, openness, isCloth);
    vec3 gloss = sheen(normal, sunVisibility);
#if defined(CLOSE_UP) || defined(WET)
    gloss = mix(gloss, wetGloss(wetNormal, sunVisibility), wet);
#endif
    radiance += isCloth ? vec3(0.0) : openness * gloss;
    radiance += burning * firelight(outside);
    radiance = mix(radiance, haze.rgb, haze.a);
#ifdef REFLECTION
    // A hull that is lifted clear must still meet its own image, so a little of what is under the waterline is kept.
    const float KEPT_DEPTH_METRES = 1.5;
    if (fromCamera.y < waterline - KEPT_DEPTH_METRES) {
        discard;
    }
    color = vec4(packRadiance(radiance), 1.0);
#else
    color = vec4(sceneOutput(radiance), 1.0);
#endif
}
