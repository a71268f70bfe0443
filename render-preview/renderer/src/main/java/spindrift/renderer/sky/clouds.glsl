// Cuts clouds from the dome, for a cover, and lights them.
#include "sky/cloud-dome.glsl"
#include "lighting/lighting.glsl"

uniform sampler2D cloudDome;
uniform sampler2D cloudMap;
uniform vec3 sunOnClouds;
uniform float cloudCover;
uniform float overcast;

// Billows finer than the dome, laid on from the side so that they are not flattened towards the horizon.
// Their height about 0, how much they face the sun, and wisps about 0.
vec3 billows(vec3 ray, float angleAcross) {
    float scale = 1.25 / (ray.y + 0.42);
    vec4 texel = textureLod(cloudMap, ray.xz * scale, mipLevel(log2(angleAcross * scale * 700.0))) - 0.5;
    // Up the sky is towards the middle of this projection, and the sun always stands above the clouds.
    vec2 toLight = 0.7 * sunDirection.xz - (0.35 + 0.6 * sunDirection.y) * ray.xz;
    return vec3(texel.r, -dot(texel.gb, toLight), texel.a);
}

// `thick` is how deep the ray goes into cloud, `under` how much of what it sees is the shaded base.
vec3 cloudColor(vec3 ray, float thick, float under, float facing) {
    float through = 1.0 / (1.0 + 5.0 * thick);
    float halo = 1.3 * pow(saturate(dot(ray, sunDirection)), 10.0);
    float side = 0.2 + 0.42 * facing + halo * through;
    float base = through * (0.17 + 0.3 * facing + halo * through) + 0.04 * facing;
    float fair = mix(1.0, 0.66 + 0.45 * through, under);
    float foul = 0.03 + 3.3 * through * sqrt(through) + 0.6 * facing * facing;
    return skyLight * mix(fair, foul, overcast) + sunOnClouds * mix(side, base, under);
}

// Premultiplied colour and opacity, for a pixel so many radians across.
vec4 clouds(vec3 ray, float angleAcross) {
    vec3 detail = billows(ray, angleAcross) * saturate(0.35 + 5.0 * ray.y);
    // The billows also push the dome about, which breaks its smooth outlines.
    vec2 push = vec2(0.0016 * detail.z, -0.016 * detail.x - 0.008 * detail.z);
    vec4 dome = textureLod(cloudDome, domePlace(ray) + push * (1.0 - ray.y), 0.0);

    float threshold = 1.0 - 1.2 * cloudCover * (0.55 + 0.45 * cloudCover) - 0.1 * detail.x - 0.07 * detail.z;
    float thick = max(dome.x - threshold, 0.0);
    float under = smoothstep(-0.22, 0.26, dome.y - threshold - 0.18 * detail.y);
    float facing = saturate(0.5 - 2.2 * dot(dome.zw, sunDirection.xz) + mix(1.1, 0.35, under) * detail.y - 0.15 * detail.z);
    // Tops are crisp, and bases fray.
    float opacity = (1.0 - exp(-square(thick / mix(0.07, 0.15, under)))) * smoothstep(0.0, 0.05, cloudCover);

    // Clouds sink into the air with distance, and are gone at the horizon.
    float clarity = exp(-0.05 * reachOfClouds(ray.y)) * smoothstep(0.0, 0.035, ray.y);
    return opacity * clarity * vec4(cloudColor(ray, thick, under, facing), 1.0);
}
