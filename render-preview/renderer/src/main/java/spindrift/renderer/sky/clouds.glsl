// Cuts clouds from the dome for a cloud cover, and lights them. Set by ProceduralSky.java.
#include "lighting/lighting.glsl"
#include "sky/cloud-dome.glsl"

uniform sampler2D cloudDome; // see cloud-dome.frag
uniform sampler2D cloudNoise;
uniform vec3 sunOnClouds;
uniform float cloudCover; // 0 to 1
uniform float overcast;   // 0 to 1

// Detail that is finer than the dome. Each value is signed.
struct Billows {
    float height;
    float sunFacing;
    float wisps;
};

// The noise is projected from the side, so that billows are not flattened towards the horizon.
Billows billowsAt(vec3 ray, float blurAngle) {
    const float NOISE_SCALE = 1.25;
    const float PROJECTION_DEPTH = 0.42;
    const float TEXELS_PER_UNIT = 700.0; // more than the noise has, to blur it a little
    float scale = NOISE_SCALE / (ray.y + PROJECTION_DEPTH);
    vec4 noise = textureLod(cloudNoise, ray.xz * scale, mipLevel(log2(blurAngle * scale * TEXELS_PER_UNIT))) - 0.5;

    // Up the sky is towards the centre of this projection, and the sun always stands above the clouds.
    const float SIDE_LIGHT = 0.7;
    const float MIN_TOP_LIGHT = 0.35;
    const float TOP_LIGHT_RANGE = 0.6;
    vec2 toLight = SIDE_LIGHT * sunDirection.xz - (MIN_TOP_LIGHT + TOP_LIGHT_RANGE * sunDirection.y) * ray.xz;

    const float STRENGTH_AT_HORIZON = 0.35;
    const float STRENGTH_PER_SINE = 5.0;
    float strength = clamp01(STRENGTH_AT_HORIZON + STRENGTH_PER_SINE * ray.y);
    return Billows(noise.r * strength, -dot(noise.gb, toLight) * strength, noise.a * strength);
}

// The billows distort the look-up, which breaks up the dome's smooth outlines.
vec4 sampleDome(vec3 ray, Billows billows) {
    const vec2 WISP_SHIFT = vec2(0.0016, 0.008);
    const float HEIGHT_SHIFT = 0.016;
    vec2 shift = vec2(WISP_SHIFT.x * billows.wisps, -HEIGHT_SHIFT * billows.height - WISP_SHIFT.y * billows.wisps);
    return textureLod(cloudDome, domeUv(ray) + shift * (1.0 - ray.y), 0.0);
}

// Returns the density above which there is cloud.
float densityThreshold(Billows billows) {
    const float DROP_AT_FULL_COVER = 1.2;
    const float LINEAR_SHARE = 0.55;
    const float QUADRATIC_SHARE = 0.45;
    const float HEIGHT_WEIGHT = 0.1;
    const float WISP_WEIGHT = 0.07;
    float drop = DROP_AT_FULL_COVER * cloudCover * (LINEAR_SHARE + QUADRATIC_SHARE * cloudCover);
    return 1.0 - drop - HEIGHT_WEIGHT * billows.height - WISP_WEIGHT * billows.wisps;
}

// `underside` is how much of what the ray sees is the shaded base, and `sunFacing` how much it faces the sun: 0 to 1.
vec3 cloudRadiance(vec3 ray, float thickness, float underside, float sunFacing) {
    const float EXTINCTION = 5.0;
    const float HALO_STRENGTH = 1.3;
    const float HALO_SHARPNESS = 10.0;
    float transmittance = 1.0 / (1.0 + EXTINCTION * thickness);
    float halo = HALO_STRENGTH * pow(clamp01(dot(ray, sunDirection)), HALO_SHARPNESS) * transmittance;

    const float MIN_SUN_ON_SIDE = 0.2;
    const float SUN_ON_FACING_SIDE = 0.42;
    const float MIN_SUN_THROUGH_BASE = 0.17;
    const float SUN_THROUGH_FACING_BASE = 0.3;
    const float SUN_ON_FACING_BASE = 0.04;
    float sunOnSide = MIN_SUN_ON_SIDE + SUN_ON_FACING_SIDE * sunFacing + halo;
    float sunThroughBase = transmittance * (MIN_SUN_THROUGH_BASE + SUN_THROUGH_FACING_BASE * sunFacing + halo);
    float sunFactor = mix(sunOnSide, sunThroughBase + SUN_ON_FACING_BASE * sunFacing, underside);

    const float MIN_SKY_ON_BASE = 0.66;
    const float SKY_THROUGH_BASE = 0.45;
    const float MIN_SKY_IN_OVERCAST = 0.03;
    const float SKY_THROUGH_OVERCAST = 3.3;
    const float SKY_ON_FACING_OVERCAST = 0.6;
    float skyWhenFair = mix(1.0, MIN_SKY_ON_BASE + SKY_THROUGH_BASE * transmittance, underside);
    float throughOvercast = SKY_THROUGH_OVERCAST * transmittance * sqrt(transmittance);
    float skyWhenOvercast = MIN_SKY_IN_OVERCAST + throughOvercast + SKY_ON_FACING_OVERCAST * sunFacing * sunFacing;
    return skyLight * mix(skyWhenFair, skyWhenOvercast, overcast) + sunOnClouds * sunFactor;
}

float cloudOpacity(vec3 ray, float thickness, float underside) {
    // Tops are crisp, and bases fray.
    const float TOP_SOFTNESS = 0.07;
    const float BASE_SOFTNESS = 0.15;
    const vec2 FADE_IN_COVERS = vec2(0.0, 0.05);
    float softness = mix(TOP_SOFTNESS, BASE_SOFTNESS, underside);
    float opacity = (1.0 - exp(-square(thickness / softness))) * smoothRamp(FADE_IN_COVERS, cloudCover);

    // Clouds fade into the air with distance, and are gone at the horizon.
    const float AIR_EXTINCTION = 0.05;
    const vec2 HORIZON_SINES = vec2(0.0, 0.035);
    float clarity = exp(-AIR_EXTINCTION * distanceToClouds(ray.y)) * smoothRamp(HORIZON_SINES, ray.y);
    return opacity * clarity;
}

// Returns premultiplied radiance and opacity, blurred over an angle in radians.
vec4 cloudsAt(vec3 ray, float blurAngle) {
    Billows billows = billowsAt(ray, blurAngle);
    vec4 dome = sampleDome(ray, billows);
    float threshold = densityThreshold(billows);
    float thickness = max(dome.x - threshold, 0.0);

    const vec2 UNDERSIDE_EDGES = vec2(-0.22, 0.26);
    const float UNDERSIDE_BILLOWS = 0.18;
    float underside = smoothRamp(UNDERSIDE_EDGES, dome.y - threshold - UNDERSIDE_BILLOWS * billows.sunFacing);

    const float SLOPE_GAIN = 2.2;
    const float BILLOWS_ON_SIDE = 1.1;
    const float BILLOWS_ON_BASE = 0.35;
    const float WISP_SHADE = 0.15;
    float bySlope = 0.5 - SLOPE_GAIN * dot(dome.zw, sunDirection.xz);
    float byBillows = mix(BILLOWS_ON_SIDE, BILLOWS_ON_BASE, underside) * billows.sunFacing;
    float sunFacing = clamp01(bySlope + byBillows - WISP_SHADE * billows.wisps);

    return cloudOpacity(ray, thickness, underside) * vec4(cloudRadiance(ray, thickness, underside, sunFacing), 1.0);
}
