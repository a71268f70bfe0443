// Three layers of low cloud that move with the wind: a deck, heavy masses under it, and scud. Set by CloudLayers.java.
#include "lighting/cloud-travel.glsl"
#include "sky/clouds.glsl"

uniform float stormClouds; // 0 to 1
uniform float scud;        // 0 to 1

struct CloudLayer {
    float density; // 0 to 1
    float relief;  // positive on a side that faces the camera and the sky, negative on an underside
    float wisps;   // signed
};

// Takes the layer's height in metres, the number of times that its noise repeats in CLOUD_PERIOD, and how far it has moved.
CloudLayer cloudLayerAt(vec3 ray, float blurAngle, float height, float tiles, vec2 travel) {
    const float CURVATURE = 0.2; // the layer bends down, so that distant clouds keep some height
    const float TEXELS = 512.0;
    const float DETAIL_SCALE = 3.0;
    const float WARP = 0.009;
    const float RELIEF_STEP = 0.016;
    const float RELIEF_MIP = 2.0;
    const float DETAIL_SHARE = 0.22;
    const float WISP_SHARE = 0.09;
    const float DETAIL_RELIEF = 0.36;
    float range = 1.0 / (ray.y + CURVATURE);
    float tilesPerMetre = tiles / CLOUD_PERIOD;
    vec2 uv = (ray.xz * range * height - travel) * tilesPerMetre;
    float mip = log2(blurAngle * range * sqrt(range) * height * tilesPerMetre * TEXELS);

    vec4 detail = textureLod(cloudNoise, DETAIL_SCALE * uv.yx, mipLevel(mip + log2(DETAIL_SCALE))) - 0.5;
    vec2 warped = uv + WARP * (detail.r * ray.xz + 0.5 * detail.a * ray.zx);
    float density = textureLod(cloudNoise, warped, mipLevel(max(mip, 1.0))).r;
    float nearer = textureLod(cloudNoise, warped - RELIEF_STEP * ray.xz, mipLevel(max(mip, RELIEF_MIP))).r;
    float relief = density - nearer + DETAIL_RELIEF * dot(detail.bg, ray.xz);
    return CloudLayer(density + DETAIL_SHARE * detail.r + WISP_SHARE * detail.a, relief, detail.a);
}

// Returns how far a layer's density is over the threshold for a cover. The layer ends raggedly above the horizon.
float layerThickness(CloudLayer layer, float cover, vec2 edgeSines, float elevationSine) {
    const float MAX_DENSITY = 1.15;
    return layer.density - MAX_DENSITY * (1.0 - cover * smoothRamp(edgeSines, elevationSine));
}

// Returns the light behind the storm clouds. It is strongest around the sun, and overhead.
vec3 stormBacklight(vec3 ray) {
    const float BASE = 0.74;
    const float AROUND_SUN = 0.45;
    const float OVERHEAD = 1.0;
    const float SUN_SHARE = 0.12;
    float towardsSun = square(square(clamp01(dot(ray, sunDirection))));
    return (skyLight + SUN_SHARE * sunOnClouds) * (BASE + AROUND_SUN * towardsSun + OVERHEAD * ray.y * ray.y);
}

// Returns premultiplied radiance and opacity. Thin cloud is bright, and thick cloud is a dark slate blue.
vec4 shadeLayer(CloudLayer layer, float thickness, vec3 light, float softness) {
    const vec3 THICK_COLOR = vec3(0.085, 0.095, 0.115);
    const vec3 THIN_COLOR = vec3(1.02, 0.98, 0.94);
    const float EXTINCTION = 3.6;
    const float RELIEF_CONTRAST = 1.7;
    vec3 color = mix(THICK_COLOR, THIN_COLOR, exp(-EXTINCTION * max(thickness, 0.0)));
    return smoothRamp(vec2(0.0, softness), thickness) * vec4(light * color * exp(RELIEF_CONTRAST * layer.relief), 1.0);
}

vec4 cloudDeck(vec3 ray, float blurAngle, vec3 light) {
    const float HEIGHT = 1100.0;
    const float TILES = 4.0;
    const float MAX_COVER = 1.25;
    const float COVER_EXPONENT = 0.6;
    const float BRIGHTNESS = 1.9;
    const float SOFTNESS = 0.32;
    const vec2 EDGE_SINES = vec2(0.0, 0.085);
    CloudLayer layer = cloudLayerAt(ray, blurAngle, HEIGHT, TILES, cloudTravel);
    float thickness = layerThickness(layer, MAX_COVER * pow(stormClouds, COVER_EXPONENT), EDGE_SINES, ray.y);
    return shadeLayer(layer, thickness, BRIGHTNESS * light, SOFTNESS);
}

vec4 cloudMasses(vec3 ray, float blurAngle, vec3 light) {
    const float HEIGHT = 480.0;
    const float TILES = 5.0;
    const vec2 OFFSET = vec2(2900.0, 5200.0);
    const float MAX_COVER = 0.74;
    const float BRIGHTNESS = 0.62;
    const float SOFTNESS = 0.2;
    const vec2 EDGE_SINES = vec2(0.015, 0.12);
    CloudLayer layer = cloudLayerAt(ray, blurAngle, HEIGHT, TILES, cloudTravel + OFFSET);
    float thickness = layerThickness(layer, MAX_COVER * stormClouds, EDGE_SINES, ray.y);
    return shadeLayer(layer, thickness, BRIGHTNESS * light, SOFTNESS);
}

// Scud is in the shadow of the other layers, so even its thin edges are dark.
vec4 scudClouds(vec3 ray, float blurAngle) {
    const float HEIGHT = 170.0;
    const float TILES = 17.0;
    const float SPEED = 2.0;
    const float MAX_COVER = 0.48;
    const float FRAYING = 0.24;
    const vec2 EDGE_THICKNESSES = vec2(0.0, 0.5);
    const vec2 EDGE_SINES = vec2(0.0, 0.1);
    const vec3 SCUD_COLOR = vec3(0.11, 0.118, 0.135);
    CloudLayer layer = cloudLayerAt(ray, blurAngle, HEIGHT, TILES, SPEED * cloudTravel);
    float thickness = layerThickness(layer, MAX_COVER * sqrt(scud), EDGE_SINES, ray.y) + FRAYING * layer.wisps;
    vec3 color = skyLight * SCUD_COLOR * exp(layer.relief) * (2.0 - stormClouds);
    return smoothRamp(EDGE_THICKNESSES, thickness) * vec4(color, 1.0);
}

// Returns a premultiplied colour in front of another.
vec4 inFrontOf(vec4 near, vec4 far) {
    return near + (1.0 - near.a) * far;
}

// Returns the premultiplied radiance and the opacity of the deck and the masses.
vec4 stormCloudsAt(vec3 ray, float blurAngle) {
    const vec2 FADE_IN = vec2(0.0, 0.1);
    vec3 light = stormBacklight(ray);
    vec4 clouds = inFrontOf(cloudMasses(ray, blurAngle, light), cloudDeck(ray, blurAngle, light));
    return clouds * smoothRamp(FADE_IN, stormClouds);
}
